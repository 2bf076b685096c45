"""What gives rise to notifications. Other features call `notify` themselves."""
