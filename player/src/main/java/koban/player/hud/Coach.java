package koban.player.hud;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import koban.board.art.Art;
import koban.board.art.Avatar;
import koban.console.GameWords;
import koban.player.run.History;
import koban.player.run.Run;
import koban.rules.Event;
import koban.rules.Hunt;
import koban.rules.PlayerView;
import koban.rules.Warmth;

/** Chooses the one line that a player most needs now. */
final class Coach {
    /** A sign stays up for a few steps, so that a quick walker still gets to read it. */
    private static final int STEPS_A_SIGN_STAYS = 4;

    private Coach() {}

    static Line advice(Run run) {
        PlayerView view = run.view();
        if (run.game().isOver()) {
            return new Line(Art.COMPASS, "Here is the whole map, with all that was hidden.");
        }
        Line line = view.steps() == 0 ? opening(run, view) : news(run).orElseGet(() -> standing(view));
        Avatar avatar = run.racers().get(run.viewer()).avatar();
        return run.people() > 1 ? new Line(avatar.sprite(), avatar.title() + ", your turn. " + line.text()) : line;
    }

    private static Line opening(Run run, PlayerView view) {
        String description = view.settings().description().strip();
        String aim = run.isRace()
                ? "Take turns, one step each. The first on the hidden treasure wins."
                : "Find the hidden treasure before your energy runs out. Use the arrow keys, or click a tile.";
        return new Line(Art.TREASURE, description.isEmpty() ? aim : aim + "\n" + description.replace('\n', ' '));
    }

    /** What the viewer's last step brought, or a sign from shortly before. */
    private static Optional<Line> news(Run run) {
        int ownSteps = 0;
        for (History step = run.history(); step != null && ownSteps < STEPS_A_SIGN_STAYS; step = step.previous()) {
            if (step.actor() == run.viewer() && step.endsInChoice()) {
                List<Line> lines = Narrator.tell(step, run);
                boolean walked = step.events().stream().anyMatch(Event.Moved.class::isInstance);
                boolean sign = step.events().stream().anyMatch(Event.Sign.class::isInstance);
                if (!lines.isEmpty() && walked) {
                    String text = lines.stream().map(Line::text).collect(Collectors.joining(" "));
                    return ownSteps == 0 || sign
                            ? Optional.of(new Line(lines.get(0).sprite(), text))
                            : Optional.empty();
                }
                ownSteps++;
            }
        }
        return Optional.empty();
    }

    private static Line standing(PlayerView view) {
        Hunt hunt = view.hunt();
        Warmth warmth = view.warmth(view.at().x(), view.at().y());
        if (view.buyableEnergy() > 0 && view.energy() * 5L <= view.settings().energy()) {
            return new Line(
                    Art.RYO, "Your energy is low, but your ryo buys " + view.buyableEnergy() + " more. Press E.");
        }
        if (view.treasure() != null) {
            return new Line(Art.CROSS, "The cross marks the treasure. Point at it to see the cheapest way there.");
        }
        String region = hunt == null || hunt.region() == null ? "" : " It lies inside the marked region.";
        if (warmth == null) {
            return new Line(Art.COMPASS, "This map gives no hint of how near the treasure is." + region);
        }
        String tip = warmth == Warmth.COLD ? "" : " H shades the tiles that this rules out.";
        String distance = GameWords.distance(warmth, view.settings().warmth());
        return new Line(
                Art.warmth(warmth),
                GameWords.name(warmth) + ": the treasure is " + distance + ", ignoring walls."
                        + (region.isEmpty() ? tip : region));
    }
}
