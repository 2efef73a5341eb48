package koban.player.hud;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import koban.board.art.Art;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.player.attempt.GameHistory;
import koban.player.parts.ScenePen;
import koban.player.playfield.BoardNote;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.event.Event;
import koban.rules.explore.Warmth;

/** Teaches the deduction among mounds, at the moments when there is something to see: one line, and its picture on the board. */
record Lesson(LogLine line, BoardNote note) {
    /** Empty where the last step taught nothing. */
    static Optional<Lesson> after(GameHistory step) {
        PlayerView view = step.game().view();
        GameHistory previous = step.previous();
        Warmth warmth = view.warmth(view.at().x(), view.at().y());
        if (warmth == null
                || view.treasure() != null
                || view.offer() != null
                || view.mounds().isEmpty()) {
            return Optional.empty();
        }
        List<Pos> left = view.mounds();
        List<Pos> before =
                previous == null ? moundsInSight(view) : previous.game().view().mounds();
        List<Pos> misfits =
                before.stream().filter(mound -> warmthOf(mound, view) != warmth).toList();
        if (step.events().stream().anyMatch(Event.Dug.class::isInstance) && left.size() > 1) {
            String text = "Only earth. Warmth can rule a mound out from afar, and save you the walk. These "
                    + left.size() + " still fit every tile that you have felt.";
            return Optional.of(new Lesson(new LogLine(Art.CLOD, text), BoardNote.rings(left, ScenePen.GOLD)));
        }
        if (previous != null && misfits.isEmpty()) {
            return left.size() > 1
                    ? Optional.empty()
                    : Optional.of(new Lesson(
                            new LogLine(Art.TREASURE, "One mound is left. Walk onto it to dig."), dig(left.get(0))));
        }
        return Optional.of(reading(view, warmth, misfits));
    }

    private static Lesson reading(PlayerView view, Warmth warmth, List<Pos> misfits) {
        List<Pos> left = view.mounds();
        BoardNote note = BoardNote.band(view, warmth).and(BoardNote.rings(left, ScenePen.GOLD));
        for (Pos mound : misfits) {
            String fault = warmthOf(mound, view).compareTo(warmth) < 0 ? ": too near" : ": too far";
            note = note.and(BoardNote.tag(mound, view.at().stepsTo(mound) + fault, ScenePen.RED));
        }
        String felt = "This tile is " + GameWords.name(warmth).toLowerCase(Locale.ROOT) + ", so it is "
                + GameWords.distance(warmth, view.settings().warmth()) + ", ignoring walls.";
        String text;
        if (view.steps() == 0) {
            text = "The treasure lies under one of the mounds. " + felt
                    + " Walk with the arrow keys, and feel for a change.";
        } else {
            text = "A clue to the treasure! " + felt + " That rules out " + Numbers.counted(misfits.size(), "mound")
                    + (left.size() == 1
                            ? " and leaves one: dig there."
                            : " and leaves " + left.size() + ". H keeps count for you.");
        }
        return new Lesson(new LogLine(Art.warmth(warmth), text), left.size() == 1 ? note.and(dig(left.get(0))) : note);
    }

    private static BoardNote dig(Pos mound) {
        return BoardNote.tag(mound, "Dig here", BoardNote.SURE);
    }

    /** What the tile underfoot would feel like, were the treasure under this mound. */
    private static Warmth warmthOf(Pos mound, PlayerView view) {
        return Warmth.at(view.at().stepsTo(mound), view.settings().warmth());
    }

    private static List<Pos> moundsInSight(PlayerView view) {
        return view.featuresIn(view.area()).stream()
                .filter(placed -> placed.feature() instanceof Feature.Mound)
                .map(Placed::at)
                .toList();
    }
}
