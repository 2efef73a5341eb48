package koban.format.tiled;

/** A custom property, under its name as the file spells it. The value of a class or a list is YAML. */
record Property(String name, String value) {}
