package koban.editor.campaign;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import koban.analysis.bots.SimulationReport;
import koban.analysis.bots.Travellers;
import koban.board.Scene;
import koban.board.StillPictures;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.editor.balance.LastWord;
import koban.fields.Range;
import koban.map.Settings;
import koban.rules.Unplayable;
import koban.rules.gear.Loadout;
import org.jspecify.annotations.Nullable;

/** Works out what the view shows of each map, one short job at a time. What is not known yet is null. */
final class Forecasts {
    private static final int THUMBNAIL_PIXELS = 480;
    private static final long SEED = 1;
    private static final Range TRAVELLERS = new Range(10, 200);
    private static final int TILES_IN_ALL_GAMES = 1_500_000;

    /** @param firstTries null on a map that cannot be played, which the travellers pass by */
    private record Leg(Stop stop, @Nullable SimulationReport firstTries, Travellers onward) {}

    private final Background background = new Background();
    private final Runnable changed;
    private final Map<Stop, BufferedImage> thumbnails = new HashMap<>();
    private final Map<Stop, LastWord> verdicts = new HashMap<>();
    private final List<Leg> legs = new ArrayList<>();
    private List<Stop> stops = List.of();
    private int travellers;

    Forecasts(Runnable changed) {
        this.changed = changed;
    }

    /** Keeps what still holds. */
    void follow(List<Stop> now) {
        int largest = now.stream()
                .mapToInt(stop -> stop.map().width() * stop.map().height())
                .max()
                .orElse(1);
        int count = TRAVELLERS.clamp(TILES_IN_ALL_GAMES / largest);
        // Where a map leads changes nothing about it.
        stops = now.stream()
                .map(stop -> new Stop(stop.file(), stop.map().with(Settings.NEXT, null)))
                .toList();
        int same = 0;
        while (count == travellers
                && same < Math.min(legs.size(), stops.size())
                && legs.get(same).stop().equals(stops.get(same))) {
            same++;
        }
        legs.subList(same, legs.size()).clear();
        travellers = count;
        thumbnails.keySet().retainAll(stops);
        verdicts.keySet().retainAll(stops);
        resume();
    }

    void redraw() {
        thumbnails.clear();
        resume();
    }

    void pause() {
        background.cancel();
    }

    int travellers() {
        return travellers;
    }

    @Nullable
    BufferedImage thumbnail(int index) {
        return thumbnails.get(stops.get(index));
    }

    LastWord lastWord(int index) {
        return verdicts.getOrDefault(stops.get(index), LastWord.PENDING);
    }

    @Nullable
    SimulationReport firstTries(int index) {
        return index < legs.size() ? legs.get(index).firstTries() : null;
    }

    /** What the middle traveller brings to a map. */
    @Nullable
    Loadout loot(int index) {
        return index <= legs.size() ? arrivingAt(index).typical() : null;
    }

    private Travellers arrivingAt(int index) {
        return index == 0
                ? Travellers.fresh(travellers, SEED)
                : legs.get(index - 1).onward();
    }

    private void resume() {
        Stop undrawn = firstNotIn(thumbnails);
        Stop unjudged = firstNotIn(verdicts);
        if (undrawn != null) {
            start(
                    () -> StillPictures.thumbnail(
                            Scene.withSpoilers(undrawn.map()), THUMBNAIL_PIXELS, THUMBNAIL_PIXELS),
                    picture -> thumbnails.put(undrawn, picture));
        } else if (unjudged != null && stops.indexOf(unjudged) <= legs.size()) {
            start(() -> LastWord.on(unjudged.map()), verdict -> verdicts.put(unjudged, verdict));
        } else if (legs.size() < stops.size()) {
            Stop stop = stops.get(legs.size());
            Travellers party = arrivingAt(legs.size());
            start(() -> cross(stop, party), legs::add);
        } else {
            pause();
        }
    }

    private static Leg cross(Stop stop, Travellers party) {
        if (Unplayable.of(stop.map()).isPresent()) {
            return new Leg(stop, null, party);
        }
        Travellers.Crossing crossing = party.cross(stop.map());
        return new Leg(stop, crossing.firstTries(), crossing.onward());
    }

    private @Nullable Stop firstNotIn(Map<Stop, ?> known) {
        return stops.stream()
                .filter(stop -> !known.containsKey(stop))
                .findFirst()
                .orElse(null);
    }

    private <T> void start(Callable<T> job, Consumer<T> keep) {
        background.replace(
                job,
                result -> {
                    keep.accept(result);
                    resume();
                    changed.run();
                },
                LastResort::report);
    }
}
