package koban.map;

import koban.fields.Identified;

/** The art of a built-in terrain, which any terrain may borrow. */
public enum Look implements Identified {
    PATH,
    GRASS,
    SAND,
    FOREST,
    SWAMP,
    HILLS,
    WATER,
    WALL
}
