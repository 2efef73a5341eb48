package koban.live.bots;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import koban.geometry.Pos;
import koban.live.HuntView;
import koban.live.Villager;
import koban.live.clues.Clue;
import koban.live.ground.HidingGround;
import koban.live.ground.Walks;

/** Where each chest of a hunt may still be, by its clues and by where no column has lit. */
final class Hunches {
    private final HidingGround ground;
    private final Map<Integer, Hunch> byChest = new HashMap<>();
    private final Set<Pos> walked = new HashSet<>();
    private final List<Pos> trail = new ArrayList<>();

    private final class Hunch {
        final List<Pos> tiles = new ArrayList<>(ground.tiles());
        int cluesHeeded;
        int trailHeeded;
    }

    Hunches(HidingGround ground) {
        this.ground = ground;
    }

    void noteWhereTheyStand(Collection<Villager> villagers) {
        for (Villager villager : villagers) {
            if (walked.add(villager.tile())) {
                trail.add(villager.tile());
            }
        }
    }

    /** Never empty, since the chest's own tile is never ruled out. */
    List<Pos> tilesFor(HuntView.Sought chest) {
        if (chest.column() != null) {
            return List.of(chest.column());
        }
        Hunch hunch = byChest.computeIfAbsent(chest.number(), number -> new Hunch());
        for (Clue clue : chest.clues().subList(hunch.cluesHeeded, chest.clues().size())) {
            hunch.tiles.removeIf(tile -> !clue.fits(ground.map(), tile));
        }
        int range = ground.map().settings().live().beaconRange();
        for (Pos stood : trail.subList(hunch.trailHeeded, trail.size())) {
            hunch.tiles.removeIf(tile -> Walks.within(tile, stood, range));
        }
        hunch.cluesHeeded = chest.clues().size();
        hunch.trailHeeded = trail.size();
        return hunch.tiles;
    }
}
