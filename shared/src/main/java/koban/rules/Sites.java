package koban.rules;

import koban.map.Feature;
import koban.map.TileMap;
import koban.rules.explore.TileSet;

/**
 * What has happened to the map's features. Racers share it: whoever comes first gets a bonus or a chest.
 *
 * @param spent bonuses and penalties that have acted, chests that are gone, and ruins and mounds that held nothing
 * @param ruinChests ruins found to hold a chest
 * @param unguarded chests whose guardian is beaten
 * @param revealed chests whose cards are turned
 * @param reserve the energy of the hidden penalties that have not acted
 */
record Sites(TileSet spent, TileSet ruinChests, TileSet unguarded, TileSet revealed, long reserve) {
    static Sites untouched(TileMap map) {
        TileSet none = TileSet.empty(map.width() * map.height());
        return new Sites(none, none, none, none, map.reserve());
    }

    Sites spend(int tile) {
        return new Sites(spent.with(tile), ruinChests, unguarded, revealed, reserve);
    }

    Sites spring(int tile, Feature.Penalty penalty) {
        return new Sites(
                spent.with(tile), ruinChests, unguarded, revealed, reserve - (penalty.hidden() ? penalty.energy() : 0));
    }

    Sites findChest(int tile) {
        return new Sites(spent, ruinChests.with(tile), unguarded, revealed, reserve);
    }

    Sites beatGuardian(int tile) {
        return new Sites(spent, ruinChests, unguarded.with(tile), revealed, reserve);
    }

    Sites reveal(int tile) {
        return new Sites(spent, ruinChests, unguarded, revealed.with(tile), reserve);
    }
}
