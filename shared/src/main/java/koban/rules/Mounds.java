package koban.rules;

import java.util.List;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.event.Event;
import koban.rules.explore.Knowledge;

/** Digging, and what a piece of the treasure map tells on a map with mounds. */
final class Mounds {
    private Mounds() {}

    static void dig(Turn turn) {
        if (!turn.at.equals(turn.game.treasure())) {
            turn.sites = turn.sites.spend(turn.tile());
            turn.events.add(new Event.Dug(turn.at));
        }
    }

    /** Whether the treasure may lie under one of the map's mounds, by what an avatar knows. */
    static boolean isPossible(TileMap map, int mound, Knowledge knowledge, Sites sites) {
        return knowledge.suspects().isPossible(mound)
                && !sites.spent().contains(Knowledge.tile(map, map.mounds().get(mound)));
    }

    /** A piece crosses out half of the wrong mounds that are still possible, and the last piece all of them. */
    static void crossOut(Turn turn, boolean last) {
        List<Pos> mounds = turn.map.mounds();
        List<Pos> wrong = IntStream.range(0, mounds.size())
                .filter(mound -> isPossible(turn.map, mound, turn.knowledge, turn.sites))
                .mapToObj(mounds::get)
                .filter(at -> !at.equals(turn.game.treasure()))
                .toList();
        List<Pos> gone = last ? wrong : turn.rolls.crossedOut(wrong);
        gone.forEach(at -> turn.knowledge = turn.knowledge.crossingOut(mounds.indexOf(at)));
        turn.events.add(new Event.RuledOut(
                gone.stream().filter(at -> turn.shown.isSeen(at.x(), at.y())).toList()));
    }
}
