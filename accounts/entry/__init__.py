"""Who gets into a closed site, and what stays open to everyone else."""
