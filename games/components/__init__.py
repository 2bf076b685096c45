"""Games that run outside this process and speak Cavoke's protocol. See docs/components.md."""
