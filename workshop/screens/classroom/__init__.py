"""The pupils' devices and the leader's dashboard."""
