package koban.editor.panels;

import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.editor.operations.Paint;
import koban.map.Feature;

/** What the palette offers to put on a tile. */
enum Placeable {
    START("Start", "Where the avatar begins"),
    TREASURE("Treasure", "The goal, hidden from the player. A map has one"),
    BONUS("Bonus", "Gives energy or ryo, once"),
    PENALTY("Penalty", "Takes energy or ryo, once"),
    CHEST("Chest", "Holds a piece of the treasure map, behind a guardian or a die"),
    LOCKED_CHEST("Locked", "A locked chest: an item and ryo"),
    SETBACK("Setback", "A penalty that sends the avatar back to the start"),
    RUIN("Ruin", "May hold a chest"),
    LANDMARK("Landmark", "A named place, which the live hunt's clues use"),
    SIGN("Sign", "Shows a text to whoever steps on it");

    private final String title;
    private final String hint;

    Placeable(String title, String hint) {
        this.title = title;
        this.hint = hint;
    }

    String title() {
        return title;
    }

    String hint() {
        return hint;
    }

    Paint usual() {
        return switch (this) {
            case START -> new Paint.Start();
            case TREASURE -> new Paint.Place(new Feature.Treasure());
            case BONUS -> new Paint.Place(new Feature.Bonus(10, 0, true));
            case PENALTY -> new Paint.Place(new Feature.Penalty(5, 0, false, true));
            case CHEST -> new Paint.Place(new Feature.Chest(false));
            case LOCKED_CHEST -> new Paint.Place(new Feature.Chest(true));
            case SETBACK -> new Paint.Place(new Feature.Penalty(0, 0, true, true));
            case RUIN -> new Paint.Place(new Feature.Ruin());
            case LANDMARK -> new Paint.Place(new Feature.Landmark("", ""));
            case SIGN -> new Paint.Place(new Feature.Sign(""));
        };
    }

    Sprite sprite() {
        return usual() instanceof Paint.Place place ? Art.feature(place.feature()) : Art.START;
    }

    /** Whether a paint is of this kind, whatever its amounts or text. */
    boolean covers(Paint paint) {
        if (paint instanceof Paint.Place place && usual() instanceof Paint.Place own) {
            return place.name().equals(own.name()) && isVariant(place.feature()) == isVariant(own.feature());
        }
        return paint.equals(usual());
    }

    private static boolean isVariant(Feature feature) {
        return (feature instanceof Feature.Chest chest && chest.locked())
                || (feature instanceof Feature.Penalty penalty && penalty.toStart());
    }
}
