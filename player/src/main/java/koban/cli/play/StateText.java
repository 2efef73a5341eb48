package koban.cli.play;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import koban.analysis.fair.Hint;
import koban.content.Item;
import koban.content.Jutsu;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.Terrain;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import koban.rules.chest.Hunt;
import koban.rules.chest.Offer;
import koban.rules.event.Event;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** The state of a windowless game for a person to read. */
final class StateText {
    private static final int BOARD_WIDTH = 61;
    private static final int BOARD_HEIGHT = 21;

    private StateText() {}

    static List<String> of(Answer answer) {
        PlayerView view = answer.view();
        List<String> lines = new ArrayList<>();
        lines.add(
                answer.before() == null
                        ? view.settings().name() + ", seed " + answer.game().seed()
                        : "");
        answer.events().stream()
                .map(GameWords::event)
                .filter(line -> !line.isEmpty())
                .forEach(lines::add);
        if (!view.ending().isBlank() && answer.events().stream().anyMatch(Event.Won.class::isInstance)) {
            lines.add(view.ending().strip());
        }
        if (answer.refused() != null) {
            lines.add("Refused: " + answer.refused());
        }
        Hint hint = answer.hint();
        if (hint != null) {
            lines.add("Hint: " + ActionText.of(hint.action())
                    + (hint.sure() ? ". The win is sure." : ". The win is not sure."));
        }
        if (answer.newTiles().findAny().isPresent()) {
            lines.addAll(board(view));
            lines.addAll(legend(answer));
        }
        lines.add(numbers(view));
        if (view.hasMounds()) {
            lines.add("Mounds still possible: "
                    + (view.mounds().isEmpty()
                            ? "none in sight"
                            : view.mounds().stream().map(Pos::toString).collect(joining(", "))));
        }
        if (!view.keys().isEmpty()) {
            lines.add("Keys: " + view.keys().stream().map(KeyColor::id).collect(joining(", ")));
        }
        Hunt hunt = view.hunt();
        if (hunt != null) {
            lines.add("Hunt: " + hunt.collected() + " of " + hunt.required() + " pieces" + region(hunt.region()));
        }
        if (!view.items().isEmpty()) {
            lines.add("Items: " + view.items().stream().map(Item::name).collect(joining(", ")));
        }
        Offer offer = view.offer();
        if (offer != null) {
            lines.add(offer(offer));
        }
        if (view.status() == Status.PLAYING) {
            lines.add("Next: "
                    + view.actions().stream()
                            .map(action -> priced(action, view))
                            .collect(joining(", ")));
        }
        return lines;
    }

    private static String numbers(PlayerView view) {
        Warmth warmth = view.warmth(view.at().x(), view.at().y());
        return GameWords.name(view.status()) + " at " + view.at()
                + (warmth == null ? "" : " (" + warmth.name().toLowerCase(Locale.ROOT) + ")")
                + ": energy " + view.energy() + (view.reserve() == 0 ? "" : " (reserve " + view.reserve() + ")")
                + ", HP " + view.hp() + "/" + view.maxHp()
                + ", chakra " + view.chakra() + ", ryo " + view.ryo()
                + (view.timeLeft() == null ? "" : ", " + view.timeLeft() + " s left");
    }

    private static String region(@Nullable Area region) {
        if (region == null) {
            return "";
        }
        Pos first = new Pos(region.x(), region.y());
        Pos last = new Pos(region.right() - 1, region.bottom() - 1);
        return "; the treasure is " + (first.equals(last) ? "at " + first : "between " + first + " and " + last);
    }

    private static String offer(Offer offer) {
        if (offer instanceof Offer.Locked locked) {
            List<Item> items = locked.items();
            return items == null
                    ? "A locked chest with " + locked.choices() + " cards; revealing costs " + locked.revealCost()
                            + " chakra"
                    : "Cards: "
                            + items.stream()
                                    .map(item -> item.name() + " (" + item.text() + ")")
                                    .collect(joining("; "));
        }
        if (offer instanceof Offer.Hunter hunter) {
            return "A hunter chest: fight %s (%d HP), or roll: %d%% a trap of %d HP, %d%% a piece"
                    .formatted(
                            GameWords.the(hunter.guardian().name()),
                            hunter.guardianHp(),
                            hunter.odds().trap(),
                            hunter.trapDamage(),
                            hunter.odds().piece());
        }
        Offer.Fight fight = (Offer.Fight) offer;
        return fight.guardian().name() + ", HP " + fight.hp() + "/" + fight.maxHp() + ". Next move: "
                + GameWords.name(fight.nextMove()) + " for " + fight.damage() + " (" + fight.guardedDamage()
                + " if guarded)";
    }

    private static String priced(Action action, PlayerView view) {
        if (action instanceof Action.Move move) {
            return ActionText.of(action) + " (" + view.cost(move.direction()) + ")";
        }
        if (action instanceof Action.Cast cast) {
            Jutsu jutsu = view.jutsu().get(cast.jutsu());
            return ActionText.of(action) + " (" + GameWords.effect(jutsu) + "; " + jutsu.chakra() + " chakra)";
        }
        return ActionText.of(action);
    }

    /** As much of the board around the avatar as fits a terminal. */
    private static List<String> board(PlayerView view) {
        Area shown = view.area().around(view.at(), BOARD_WIDTH, BOARD_HEIGHT);
        List<String> rows = new ArrayList<>();
        for (int y = shown.y(); y < shown.bottom(); y++) {
            StringBuilder row = new StringBuilder("  ");
            for (int x = shown.x(); x < shown.right(); x++) {
                row.appendCodePoint(symbol(view, x, y));
            }
            rows.add(row.toString().stripTrailing());
        }
        return rows;
    }

    /** What a letter on the board cannot tell, of the features that came into view. */
    private static List<String> legend(Answer answer) {
        return answer.newFeatures().stream()
                .filter(placed -> placed.feature() instanceof Feature.Key
                        || placed.feature() instanceof Feature.Gate
                        || placed.feature() instanceof Feature.Portal)
                .map(placed -> "  " + placed.at() + ": " + placed.feature().summary())
                .toList();
    }

    private static int symbol(PlayerView view, int x, int y) {
        if (view.at().equals(new Pos(x, y))) {
            return '@';
        }
        Feature feature = view.feature(x, y);
        if (feature != null && !view.isSpent(x, y)) {
            return feature.kind().letter();
        }
        Terrain terrain = view.terrain(x, y);
        return terrain == null ? ' ' : terrain.symbol();
    }
}
