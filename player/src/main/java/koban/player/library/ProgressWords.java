package koban.player.library;

import koban.format.text.Numbers;
import koban.player.saves.KeptGame;
import koban.prose.GameWords;
import koban.rules.gear.Loadout;

/** What a player has so far, in a few words. */
public final class ProgressWords {
    private ProgressWords() {}

    /** Such as "2 items and 500 ryo". */
    public static String of(Loadout loot) {
        return (loot.items().isEmpty()
                        ? "no items"
                        : Numbers.counted(loot.items().size(), "item")) + " and "
                + (loot.ryo() == 0 ? "no" : Numbers.grouped(loot.ryo())) + " ryo";
    }

    /** Such as "Practice, 40 energy". */
    static String of(KeptGame game) {
        String state = game.mover().fight() != null
                ? "in a fight"
                : Numbers.grouped(game.mover().energy()) + " energy";
        return switch (game.mode()) {
            case SOLO -> GameWords.capital(state);
            case PRACTICE -> "Practice, " + state;
            case RACE -> "A race of " + game.racers();
        };
    }
}
