"""Other people's engines: any executable that speaks the Gomocup protocol."""
