package koban.editor.content;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.swing.JComponent;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.content.Effect;
import koban.content.Guardian;
import koban.content.Item;
import koban.editor.document.MapDocument;
import koban.fields.Field;
import koban.map.Roster;
import koban.map.Settings;
import koban.map.TileMap;

/**
 * How the editor shows items, or guardians.
 *
 * @param starter what a new one begins as
 * @param gist a line that tells one from another
 * @param preview adds any rows of its own to a dialog, and gives what stands beside them
 */
record EntryKind<T>(
        Roster<T> roster,
        Field<T, String> name,
        T starter,
        Function<T, String> gist,
        BiFunction<TileMap, T, Sprite> art,
        Function<EntryDialog<T>, JComponent> preview) {
    static final EntryKind<Item> ITEM = new EntryKind<>(
            Roster.ITEMS,
            Item.NAME,
            new Item("new-item", Item.Kind.RARE_COMPONENT, "New item", Effect.ATTACK, 3, "", null),
            item -> Item.TEXT.with(item, "").text(),
            Art::item,
            CardPreview::beside);
    static final EntryKind<Guardian> GUARDIAN = new EntryKind<>(
            Roster.GUARDIANS,
            Guardian.NAME,
            new Guardian(
                    "new-guardian",
                    "New guardian",
                    100,
                    100,
                    List.of(Guardian.Move.JAB, Guardian.Move.GATHER, Guardian.Move.SMASH),
                    "toad",
                    null),
            guardian -> "HP " + guardian.hp() + "%, damage " + guardian.damage() + "%",
            Art::guardian,
            FightPreview::beside);
    static final List<EntryKind<?>> BOTH = List.of(ITEM, GUARDIAN);

    String noun() {
        return roster.builtIn().noun();
    }

    String idOf(T entry) {
        return roster.builtIn().idOf(entry);
    }

    String nameOf(T entry) {
        return Objects.requireNonNull(name.of(entry));
    }

    List<T> own(TileMap map) {
        return List.copyOf(roster.own(map.settings()).values());
    }

    Option option(TileMap map, T entry) {
        return new Option(idOf(entry), nameOf(entry), gist.apply(entry), art.apply(map, entry));
    }

    /** The entry under an id made of its name, which nothing on the map has yet. */
    T withFreeId(T entry, Settings map) {
        String stem = MapDocument.plainName(nameOf(entry), noun());
        String id = stem;
        for (int number = 2; roster.builtIn().objection(id, roster.own(map).keySet()) != null; number++) {
            id = stem + "-" + number;
        }
        return roster.builtIn().under(id, entry);
    }
}
