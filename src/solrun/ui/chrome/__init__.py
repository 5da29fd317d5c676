"""All that surrounds the table: bars, menus and strips, and the parts that views share."""
