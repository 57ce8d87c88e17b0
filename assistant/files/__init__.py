"""Files that people type, save and pass around: casts, maps, exported campaigns and logs."""
