package koban.stream.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import koban.live.Viewer;
import org.jspecify.annotations.Nullable;

/**
 * The villagers' names, none over another. In a throng a name stands aside on a thread, and it keeps its place for as
 * long as it can, because names that jump cannot be read.
 */
final class NameTags {
    /** Up to so many villagers are all named. */
    static final int MOST_NAMED = 120;

    /** Of a greater crowd, those who spoke last are named: a viewer finds their villager by steering it. */
    private static final int NAMED_IN_A_THRONG = 50;

    /** These two bound a frame's work in a chat so busy that the named are always changing. */
    private static final int MOST_NEW_A_FRAME = 1;

    private static final int MOST_SEARCHES_A_FRAME = 40;

    private static final double SECONDS_BETWEEN_TRIES = 1.5;
    private static final double SECONDS_KEPT = 3;
    private static final List<Color> INKS = List.of(
            new Color(0xffffff), new Color(0xfff0a8), new Color(0xc9f1ff), new Color(0xffd6e2), new Color(0xdcffc2));

    private final StillBoard backdrop;
    private final List<Point> places;
    private final double tall;
    private Map<String, Tag> tags = new LinkedHashMap<>();

    private final class Tag {
        final BufferedImage image;
        final Color ink;
        final double born;
        PlacedVillager figure;
        int place = -1;
        double placedAt;

        @Nullable
        Rectangle box;

        Tag(PlacedVillager figure, double born) {
            Viewer viewer = figure.villager().viewer();
            this.ink = INKS.get(figure.look() % INKS.size());
            TextStyle type = TextStyle.bold(12 * backdrop.unit, ink);
            this.image = type.haloed(type.cut(viewer.name(), 120 * backdrop.unit), BoardColors.NIGHT);
            this.born = born;
            this.figure = figure;
        }

        boolean settleAt(int index, OccupiedSpace room, OccupiedSpace.Use tolerated) {
            Rectangle wanted = new Rectangle(
                    (int) Math.round(figure.x()) + places.get(index).x - image.getWidth() / 2,
                    (int) Math.round(figure.y() - tall * 0.86) + places.get(index).y - image.getHeight(),
                    image.getWidth(),
                    image.getHeight());
            box = room.claim(wanted, tolerated) ? wanted : null;
            return box != null;
        }
    }

    NameTags(StillBoard backdrop) {
        this.backdrop = backdrop;
        this.places = places(backdrop.unit);
        this.tall = backdrop.figure(Crowd.TILES_TALL);
    }

    /** Offsets from above a villager's head, the nearest first. */
    private static List<Point> places(double unit) {
        List<Point> places = new ArrayList<>();
        for (int row = -26; row <= 30; row++) {
            for (int column = -11; column <= 11; column++) {
                places.add(new Point((int) (column * 20 * unit), (int) (row * 8 * unit)));
            }
        }
        places.sort(Comparator.comparingDouble(place -> place.distanceSq(0, 0)));
        return places;
    }

    /** Decides who is named in this frame. A new name is kept for a moment, however busy the chat. */
    List<PlacedVillager> choose(List<PlacedVillager> all, double seconds) {
        boolean throng = all.size() > MOST_NAMED;
        Map<String, Tag> kept = new LinkedHashMap<>();
        int lettered = 0;
        for (PlacedVillager figure : throng ? latest(all, seconds) : all) {
            String id = figure.villager().viewer().id();
            Tag tag = tags.get(id);
            if (tag == null && (!throng || lettered++ < MOST_NEW_A_FRAME)) {
                tag = new Tag(figure, seconds);
            }
            if (tag != null) {
                tag.figure = figure;
                kept.put(id, tag);
            }
        }
        tags = kept;
        return kept.values().stream().map(tag -> tag.figure).toList();
    }

    private List<PlacedVillager> latest(List<PlacedVillager> all, double seconds) {
        // Of two who look alike both are named, which does no harm and spares fetching every id from memory.
        int[] young = tags.values().stream()
                .filter(tag -> seconds - tag.born < SECONDS_KEPT)
                .mapToInt(tag -> tag.figure.look())
                .sorted()
                .toArray();
        List<PlacedVillager> named = new ArrayList<>();
        Comparator<PlacedVillager> byOrder =
                Comparator.comparingLong(figure -> figure.villager().orderNumber());
        PriorityQueue<PlacedVillager> latest = new PriorityQueue<>(byOrder);
        for (int i = all.size() - 1; i >= 0; i--) {
            PlacedVillager figure = all.get(i);
            if (Arrays.binarySearch(young, figure.look()) >= 0) {
                named.add(figure);
            } else if (latest.size() < NAMED_IN_A_THRONG || byOrder.compare(figure, latest.element()) > 0) {
                latest.add(figure);
                if (latest.size() > NAMED_IN_A_THRONG) {
                    latest.remove();
                }
            }
        }
        latest.stream()
                .sorted(byOrder.reversed())
                .limit(Math.max(0, NAMED_IN_A_THRONG - named.size()))
                .forEach(named::add);
        return named;
    }

    /** Those that can stay where they are go first, so that one name's move does not push the others about. */
    void layOut(OccupiedSpace room, double seconds) {
        for (Tag tag : tags.values()) {
            int x = (int) (tag.figure.x() - tall * 0.25);
            int y = (int) (tag.figure.y() - tall * 0.75);
            room.mark(new Rectangle(x, y, (int) (tall * 0.5), (int) (tall * 0.7)), OccupiedSpace.Use.ART);
        }
        List<Tag> moving = new ArrayList<>();
        for (Tag tag : tags.values()) {
            tag.box = null;
            boolean restless = tag.place > 0 && seconds - tag.placedAt > SECONDS_BETWEEN_TRIES;
            if (tag.place < 0 || restless || !tag.settleAt(tag.place, room, OccupiedSpace.Use.ART)) {
                moving.add(tag);
            }
        }
        moving.sort(Comparator.comparingDouble(tag -> tag.placedAt));
        moving.stream().limit(MOST_SEARCHES_A_FRAME).forEach(tag -> findPlace(tag, room, seconds));
    }

    /** Where the names that found a place are. */
    List<Rectangle> boxes() {
        return tags.values().stream()
                .map(tag -> tag.box)
                .filter(Objects::nonNull)
                .toList();
    }

    private void findPlace(Tag tag, OccupiedSpace room, double seconds) {
        int last = tag.place;
        tag.place = -1;
        tag.placedAt = seconds;
        for (int index = 0; index < places.size() && tag.place < 0; index++) {
            if (tag.settleAt(index, room, index == last ? OccupiedSpace.Use.ART : OccupiedSpace.Use.FREE)) {
                tag.place = index;
            }
        }
    }

    void paint(Graphics2D g) {
        g.setStroke(new BasicStroke((float) (1.2 * backdrop.unit)));
        for (Tag tag : tags.values()) {
            if (tag.box != null && tag.place > 0) {
                double x = Math.max(tag.box.x + 4, Math.min(tag.box.getMaxX() - 4, tag.figure.x()));
                g.setColor(BoardColors.faded(tag.ink, 0.85));
                g.draw(new Line2D.Double(tag.figure.x(), tag.figure.y() - tall * 0.75, x, tag.box.getCenterY()));
            }
        }
        for (Tag tag : tags.values()) {
            if (tag.box != null) {
                g.drawImage(tag.image, tag.box.x, tag.box.y, null);
            }
        }
    }
}
