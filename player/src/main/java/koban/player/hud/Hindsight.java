package koban.player.hud;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import koban.analysis.fair.Outlook;
import koban.analysis.fair.Review;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.player.attempt.Debrief;
import koban.player.attempt.GameHistory;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import koban.rules.event.Defeat;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** The words for why a game went as it did. None gives away where a fixed treasure lies. */
public final class Hindsight {
    private Hindsight() {}

    /** What ended a lost game for one. */
    static String loss(GameHistory history, Defeat defeat) {
        PlayerView view = history.game().view();
        return switch (defeat) {
            case ENERGY -> spending(history);
            case TIME ->
                "The clock ran out after " + Numbers.counted(view.steps(), "step") + ", with "
                        + Numbers.grouped(view.energy()) + " energy unspent.";
            case HP -> lastBlow(history.previous());
            case OUTRUN -> GameWords.defeat(defeat) + ".";
        };
    }

    /** For how long the win was sure. */
    static String luck(Debrief debrief) {
        Review.Slip slip = debrief.review().slip();
        if (slip != null) {
            Action taken = takenAt(debrief, slip.index());
            // A step's number alone would blame the step, and not what was done after it.
            String act = taken instanceof Action.Move ? "" : "you chose to " + deed(taken) + ", after ";
            return "The win was sure until " + act + moment(debrief, slip.index()) + ". The better choice was to "
                    + deed(slip.better()) + ".";
        }
        if (debrief.review().wasSureThroughout()) {
            return "The win was sure at every step.";
        }
        return debrief.review().outlooks().get(0) == Outlook.CHANCY
                ? "No plan was sure here from the start: it takes luck."
                : "Koban cannot tell whether any plan was sure here.";
    }

    /** What there is to say of the action taken from one of a debrief's steps. */
    public static String at(Debrief debrief, int index) {
        String chose = "At " + moment(debrief, index) + " you chose to " + deed(takenAt(debrief, index));
        int left = debrief.steps().get(index).game().view().mounds().size();
        String then = ", with " + Numbers.counted(left, "mound") + " still possible. ";
        return chose
                + then
                + debrief.slipAt(index)
                        .map(slip -> "That threw the sure win away. To " + deed(slip.better())
                                + " would have kept it sure, wherever the treasure lay.")
                        .orElse(
                                switch (debrief.review().outlooks().get(index + 1)) {
                                    case SURE ->
                                        debrief.wasSureAt(index)
                                                ? "The win stayed sure."
                                                : "You were lucky: that made the win sure.";
                                    case CHANCY -> "The win was not sure.";
                                    case UNKNOWN -> "Koban cannot tell whether the win was sure.";
                                });
    }

    /** An action as it follows "to". */
    public static String deed(Action action) {
        return switch (action.kind()) {
            case MOVE -> "go " + ((Action.Move) action).direction().name().toLowerCase(Locale.ROOT);
            case BUY -> "buy " + ((Action.Buy) action).energy() + " energy";
            case WAIT -> "let time pass";
            case REVEAL -> "reveal the cards";
            case PICK, PICK_BLIND -> "take a card";
            case ROLL_DICE -> "roll the dice";
            case CAST -> "cast a jutsu";
            case FIGHT, STRIKE, GUARD, FLEE -> action.kind().name().toLowerCase(Locale.ROOT);
            case RESET, RESEED -> "start over";
        };
    }

    private static Action takenAt(Debrief debrief, int index) {
        return Objects.requireNonNull(debrief.steps().get(index + 1).action());
    }

    private static String moment(Debrief debrief, int index) {
        return "step "
                + Math.max(1, debrief.steps().get(index + 1).game().view().steps());
    }

    private static String spending(GameHistory history) {
        Set<Pos> trodden = new HashSet<>(List.of(history.game().map().start()));
        long walked = 0;
        long retraced = 0;
        long taken = 0;
        for (Event event : history.eventsOf(0)) {
            if (event instanceof Event.Moved moved) {
                walked += moved.cost();
                retraced += trodden.add(moved.to()) ? 0 : moved.cost();
            } else if (event instanceof Event.Penalty penalty) {
                taken += penalty.energy();
            }
        }
        int left = history.game().view().energy();
        return "You spent " + Numbers.grouped(walked) + " energy on steps"
                + (retraced > 0 ? ", " + Numbers.grouped(retraced) + " of it on tiles that you had already felt." : ".")
                + (taken > 0 ? " Penalties took " + Numbers.grouped(taken) + "." : "")
                + (left > 0 ? " The " + Numbers.grouped(left) + " left pays for no step." : "");
    }

    private static String lastBlow(@Nullable GameHistory before) {
        if (before == null || !(before.game().view().offer() instanceof Offer.Fight fight)) {
            return "A guardian took the last of your HP.";
        }
        int hp = before.game().view().hp();
        String way = fight.guardedDamage() < hp
                ? " A guard would have taken only " + fight.guardedDamage() + "."
                : " The dice never kill, and a chest can be left.";
        return "You had " + hp + " HP left against "
                + GameWords.the(fight.guardian().name()) + ", which still had " + fight.hp() + "." + way;
    }
}
