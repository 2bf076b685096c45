"""`caro bot`: plays on any Caro site through its API, with a Gomocup executable."""
