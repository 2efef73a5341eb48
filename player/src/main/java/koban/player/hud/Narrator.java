package koban.player.hud;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import koban.board.art.Art;
import koban.map.Feature;
import koban.player.parts.Words;
import koban.player.run.History;
import koban.player.run.Run;
import koban.rules.Defeat;
import koban.rules.Event;
import koban.rules.items.Item;
import org.jspecify.annotations.Nullable;

/** Puts events into words. */
final class Narrator {
    private Narrator() {}

    /** What one step brought about, leaving out what is plain to see. */
    static List<Line> tell(History step, Run run) {
        List<Line> lines = new ArrayList<>();
        for (Event event : step.events()) {
            Line line = event instanceof Event.Lost lost ? out(lost, run) : tell(event);
            boolean named = run.isRace() && !(event instanceof Event.Lost);
            // A bot does not read its signs aloud.
            if (line != null && !(event instanceof Event.Sign && step.actor() != run.viewer())) {
                String who = named ? run.racers().get(step.actor()).avatar().title() + ": " : "";
                lines.add(new Line(line.sprite(), who + line.text()));
            }
        }
        return lines;
    }

    private static @Nullable Line out(Event.Lost lost, Run run) {
        return run.isRace() && lost.cause() != Defeat.OUTRUN
                ? new Line(Art.SKULL, run.racers().get(lost.seat()).avatar().title() + " is out of the race.")
                : null;
    }

    private static @Nullable Line tell(Event event) {
        if (event instanceof Event.Bonus bonus) {
            return new Line(
                    bonus.energy() > 0 ? Art.ENERGY : Art.RYO,
                    "A lucky find! " + Words.amounts("+", bonus.energy(), bonus.ryo()));
        } else if (event instanceof Event.Penalty penalty) {
            boolean harmless = penalty.energy() == 0 && penalty.ryo() == 0;
            return new Line(
                    Art.TRAP, "A trap!" + (harmless ? "" : " " + Words.amounts("−", penalty.energy(), penalty.ryo())));
        } else if (event instanceof Event.SentBack) {
            return new Line(Art.START, "Swept back to the start.");
        } else if (event instanceof Event.Sign sign) {
            return new Line(Art.feature(new Feature.Sign("")), sign.text());
        } else if (event instanceof Event.Ruin ruin) {
            return new Line(
                    Art.feature(new Feature.Ruin()), ruin.chest() ? "The ruin hides a chest!" : "The ruin is empty.");
        } else if (event instanceof Event.Bought bought) {
            return new Line(Art.ENERGY, "Bought " + bought.energy() + " energy for " + bought.ryo() + " ryo.");
        }
        return tellOfChests(event);
    }

    private static @Nullable Line tellOfChests(Event event) {
        if (event instanceof Event.Loot loot) {
            return new Line(Art.item(loot.item()), "Took " + loot.item().name() + " and " + loot.ryo() + " ryo.");
        } else if (event instanceof Event.HuntStarted hunt) {
            return new Line(Art.COMPASS, "The hunt is on: find " + hunt.required() + " pieces.");
        } else if (event instanceof Event.Dice dice) {
            return new Line(Art.DIE, "Rolled " + dice.roll() + ": " + outcome(dice));
        } else if (event instanceof Event.Piece piece) {
            return new Line(Art.MAP_PIECE, "Map piece " + piece.collected() + " of " + piece.required() + ".");
        } else if (event instanceof Event.HuntReward reward) {
            String items = reward.items().stream().map(Item::name).collect(Collectors.joining(", "));
            return new Line(
                    Art.CROSS, "Reward: " + items + (reward.ryo() > 0 ? " and " + reward.ryo() + " ryo." : "."));
        } else if (event instanceof Event.GuardianBeaten beaten) {
            return new Line(Art.guardian(beaten.guardian()), "Beat the " + Words.of(beaten.guardian()) + ".");
        } else if (event instanceof Event.Fled fled) {
            return new Line(Art.FLAG, "Fled, and lost " + fled.damage() + " HP.");
        }
        return null;
    }

    private static String outcome(Event.Dice dice) {
        return switch (dice.outcome()) {
            case TRAP -> "a trap, −" + dice.damage() + " HP.";
            case NOTHING -> "nothing.";
            case PIECE -> "a piece!";
        };
    }
}
