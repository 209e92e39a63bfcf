"""The workshop with no notebook and no server around it, on a device that several children may share."""
