package koban.map;

import koban.geometry.Pos;

/** What entering a feature's tile can do to a route. The solver and the fair search know a feature by this alone. */
public interface RouteEffects {
    /** Once. */
    void gains(int energy);

    /** Once. */
    void loses(int energy, boolean backToStart);

    void unlocks(KeyColor color);

    void needsKey(KeyColor color);

    void leadsTo(Pos landing);
}
