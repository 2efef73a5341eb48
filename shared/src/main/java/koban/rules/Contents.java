package koban.rules;

import java.util.List;
import koban.content.Guardian;
import koban.content.Item;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Roster;
import koban.map.TileMap;
import koban.rules.chest.Formulas;

/** What is in the chest on a tile, and who guards it: what the chest names, and otherwise what is rolled. */
record Contents(TileMap map, Rolls rolls, Pos at) {
    static Contents of(Turn turn) {
        return new Contents(turn.map, turn.rolls, turn.at);
    }

    int choices() {
        return Formulas.choices(map.settings(), map.feature(at));
    }

    List<Item> cards() {
        List<Item> named = named(Roster.ITEMS);
        return named.isEmpty() ? rolls.cards(at) : named;
    }

    int ryo() {
        return map.feature(at) instanceof Feature.Chest chest && chest.ryo() != null ? chest.ryo() : rolls.ryo(at);
    }

    Guardian guardian() {
        List<Guardian> named = named(Roster.GUARDIANS);
        return named.isEmpty() ? rolls.guardian(at) : named.get(0);
    }

    private <T> List<T> named(Roster<T> roster) {
        return roster.namedBy(map.feature(at)).stream()
                .map(id -> roster.get(map.settings(), id))
                .toList();
    }
}
