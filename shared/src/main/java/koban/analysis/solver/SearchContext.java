package koban.analysis.solver;

import koban.geometry.Pos;
import koban.map.TileMap;

/** What all the searches of one map share. */
record SearchContext(Grid grid, Bearings bearings, StopLinks legs, int stepsAllowed) {
    static SearchContext survey(TileMap map, Pos treasure, Budget budget) {
        Grid grid = new Grid(map, treasure, budget);
        Bearings bearings = new Bearings(grid, grid.tile(treasure.x(), treasure.y()), budget);
        return new SearchContext(grid, bearings, new StopLinks(grid, bearings), Pace.stepsAllowed(map.settings()));
    }
}
