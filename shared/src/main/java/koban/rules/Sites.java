package koban.rules;

import koban.rules.explore.TileSet;

/**
 * What has happened to the map's features. Racers share it: whoever comes first gets a bonus or a chest.
 *
 * @param spent bonuses and penalties that have acted, chests that are gone, and ruins that held nothing
 * @param ruinChests ruins found to hold a chest
 * @param unguarded chests whose guardian is beaten
 * @param revealed chests whose cards are turned
 */
record Sites(TileSet spent, TileSet ruinChests, TileSet unguarded, TileSet revealed) {
    static Sites untouched(int tiles) {
        TileSet none = TileSet.empty(tiles);
        return new Sites(none, none, none, none);
    }

    Sites spend(int tile) {
        return new Sites(spent.with(tile), ruinChests, unguarded, revealed);
    }

    Sites findChest(int tile) {
        return new Sites(spent, ruinChests.with(tile), unguarded, revealed);
    }

    Sites beatGuardian(int tile) {
        return new Sites(spent, ruinChests, unguarded.with(tile), revealed);
    }

    Sites reveal(int tile) {
        return new Sites(spent, ruinChests, unguarded, revealed.with(tile));
    }
}
