"""What passes between the core and the devices: inputs go in, effects come out. All are frozen.

An effect that expects a result carries an `order` number. The result repeats it, and stale ones are dropped.
"""
