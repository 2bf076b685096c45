from caro_site.cli import main

main()
