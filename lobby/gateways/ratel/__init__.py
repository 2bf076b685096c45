"""`/ratel`: the protobuf protocol of the original Caro client."""
