package koban.player.hud;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import koban.board.art.Art;
import koban.player.attempt.Attempt;
import koban.player.attempt.GameHistory;
import koban.player.attempt.Racer;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.chest.Hunt;
import koban.rules.event.Event;
import koban.rules.explore.Warmth;

/** Chooses the one line that a player most needs now. */
final class Coach {
    /** A sign, or any text of the designer's, stays up for a few steps, so that a quick walker still gets to read it. */
    private static final int STEPS_A_SIGN_STAYS = 4;

    private Coach() {}

    static LogLine advice(Attempt run, boolean shaded) {
        PlayerView view = run.view();
        if (run.game().isOver()) {
            String ending = run.game().view().ending().strip();
            return ending.isEmpty() ? new LogLine(Art.COMPASS, farewell(run)) : new LogLine(Art.TREASURE, ending);
        }
        LogLine line = view.steps() == 0 ? opening(run, view) : news(run).orElseGet(() -> standing(view, shaded));
        Racer racer = run.racers().get(run.viewer());
        String turn = racer.title() + ", your turn (" + racer.keys().title() + "). ";
        return run.people() > 1 ? new LogLine(racer.avatar().sprite(), turn + line.text()) : line;
    }

    private static String farewell(Attempt run) {
        if (run.view().hasMounds()) {
            return "Again buries the treasure anew, under any of the mounds.";
        }
        return run.winner().isPresent()
                ? "Here is the whole map, with all that was hidden."
                : "The treasure stays where it is, so what you have learnt will serve you at the next go.";
    }

    private static LogLine opening(Attempt run, PlayerView view) {
        String description = view.settings().description().strip();
        String aim = run.isRace()
                ? "Take turns, one step each. The first on the hidden treasure wins."
                : (view.hasMounds() ? "Find the mound with the treasure" : "Find the hidden treasure")
                        + " before your energy runs out. Use the arrow keys, or click a tile.";
        return new LogLine(Art.TREASURE, description.isEmpty() ? aim : aim + "\n" + description.replace('\n', ' '));
    }

    /** What the viewer's last step brought, or a sign from shortly before. */
    private static Optional<LogLine> news(Attempt run) {
        int ownSteps = 0;
        for (GameHistory step = run.history(); step != null && ownSteps < STEPS_A_SIGN_STAYS; step = step.previous()) {
            if (step.actor() == run.viewer() && step.endsInChoice()) {
                List<LogLine> lines = Narrator.tell(step, run);
                boolean walked = step.events().stream().anyMatch(Event.Moved.class::isInstance);
                boolean sign = step.events().stream().anyMatch(Coach::hasText);
                if (!lines.isEmpty() && walked) {
                    String text = lines.stream().map(LogLine::text).collect(Collectors.joining(" "));
                    return ownSteps == 0 || sign
                            ? Optional.of(new LogLine(lines.get(0).sprite(), text))
                            : Optional.empty();
                }
                ownSteps++;
            }
        }
        return Optional.empty();
    }

    private static boolean hasText(Event event) {
        return event instanceof Event.Sign
                || (event instanceof Event.Bonus bonus && !bonus.text().isBlank())
                || (event instanceof Event.Penalty penalty && !penalty.text().isBlank());
    }

    private static LogLine standing(PlayerView view, boolean shaded) {
        Hunt hunt = view.hunt();
        Warmth warmth = view.warmth(view.at().x(), view.at().y());
        if (view.buyableEnergy() > 0 && view.energy() * 5L <= view.settings().energy()) {
            return new LogLine(
                    Art.RYO, "Your energy is low, but your ryo buys " + view.buyableEnergy() + " more. Press E.");
        }
        if (view.treasure() != null) {
            return new LogLine(Art.CROSS, "The cross marks the treasure. Point at it to see the cheapest way there.");
        }
        String region = hunt == null || hunt.region() == null ? "" : " It lies inside the marked region.";
        if (warmth == null) {
            return new LogLine(Art.COMPASS, "This map gives no hint of how near the treasure is." + region);
        }
        String tip = view.hasMounds()
                ? " Which mounds fit that? H shades the rest."
                : warmth == Warmth.COLD ? "" : " H shades the tiles that this rules out.";
        String distance = GameWords.distance(warmth, view.settings().warmth());
        return new LogLine(
                Art.warmth(warmth),
                GameWords.name(warmth) + ": the treasure is " + distance + ", ignoring walls."
                        + (region.isEmpty() && !shaded ? tip : region));
    }
}
