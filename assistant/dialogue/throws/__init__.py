"""Getting dice: from the box, called out, or by camera."""
