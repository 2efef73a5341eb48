package koban.stream.stage;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import koban.live.Viewer;

/**
 * The villagers' names, none over another. In a throng a name moves aside on a thread, and it stays where it was for
 * as long as it can, because names that jump cannot be read.
 */
final class NameTags {
    /** Of a greater crowd, those who spoke last are named: a viewer finds their villager by steering it. */
    static final int MOST_NAMED = 120;

    /** In a chat so busy that the named change with every frame, this bounds the lettering that a frame must do. */
    private static final int MOST_NEW_A_FRAME = 12;

    private static final double SECONDS_BETWEEN_TRIES = 0.7;
    private static final double SECONDS_KEPT = 3;
    private static final double EASING_PER_SECOND = 14;
    private static final Color THREAD = Hue.faded(Hue.INK, 0.6);

    private final Backdrop backdrop;
    private final List<Point> places;
    private Map<Viewer, Tag> tags = new HashMap<>();
    private double lastSeconds;

    private static final class Tag {
        final BufferedImage image;
        final double born;
        int place = -1;
        double dx;
        double dy;
        double triedAt = Double.NEGATIVE_INFINITY;

        Tag(BufferedImage image, double born) {
            this.image = image;
            this.born = born;
        }
    }

    NameTags(Backdrop backdrop) {
        this.backdrop = backdrop;
        this.places = places(backdrop.unit);
    }

    /** Offsets from above a villager's head, the nearest first. */
    private static List<Point> places(double unit) {
        List<Point> places = new ArrayList<>();
        for (int row = -22; row <= 24; row++) {
            for (int column = -8; column <= 8; column++) {
                places.add(new Point((int) (column * 26 * unit), (int) (row * 9 * unit)));
            }
        }
        places.sort(Comparator.comparingDouble(place -> place.distanceSq(0, 0)));
        return places;
    }

    /** Decides who is named in this frame. A new name is kept for a moment, however busy the chat. */
    List<Figure> choose(List<Figure> all, double seconds) {
        List<Figure> named = all.size() <= MOST_NAMED ? all : latest(all, seconds);
        Map<Viewer, Tag> kept = new HashMap<>();
        int lettered = 0;
        for (Figure figure : named) {
            Viewer viewer = figure.villager().viewer();
            Tag tag = tags.get(viewer);
            if (tag != null || all.size() <= MOST_NAMED || lettered++ < MOST_NEW_A_FRAME) {
                kept.put(viewer, tag != null ? tag : new Tag(letter(viewer), seconds));
            }
        }
        tags = kept;
        return named;
    }

    private List<Figure> latest(List<Figure> all, double seconds) {
        Map<String, Tag> young = new HashMap<>();
        tags.forEach((viewer, tag) -> young.put(seconds - tag.born < SECONDS_KEPT ? viewer.id() : "", tag));
        List<Figure> named = new ArrayList<>();
        Comparator<Figure> byOrder =
                Comparator.comparingLong(figure -> figure.villager().orderNumber());
        PriorityQueue<Figure> latest = new PriorityQueue<>(byOrder);
        for (Figure figure : all) {
            if (young.containsKey(figure.villager().viewer().id())) {
                named.add(figure);
            } else if (latest.size() < MOST_NAMED || byOrder.compare(figure, latest.element()) > 0) {
                latest.add(figure);
                if (latest.size() > MOST_NAMED) {
                    latest.remove();
                }
            }
        }
        latest.stream()
                .sorted(byOrder.reversed())
                .limit(MOST_NAMED - named.size())
                .forEach(named::add);
        return named;
    }

    void paint(Graphics2D g, List<Figure> named, Room room, double seconds) {
        double ease = Math.min(1, (seconds - lastSeconds) * EASING_PER_SECOND);
        lastSeconds = seconds;
        double tall = backdrop.figure(Crowd.TILES_TALL);
        for (Figure figure : named) {
            room.take(new Rectangle(
                    (int) (figure.x() - tall * 0.22), (int) (figure.y() - tall * 0.7), (int) (tall * 0.44), (int)
                            (tall * 0.6)));
        }
        List<Runnable> plates = new ArrayList<>();
        g.setColor(THREAD);
        g.setStroke(new BasicStroke((float) backdrop.unit));
        for (Figure figure : named) {
            Tag tag = tags.get(figure.villager().viewer());
            Point head = new Point((int) Math.round(figure.x()), (int) Math.round(figure.y() - tall * 0.88));
            if (tag != null && settle(tag, head, room, seconds, ease)) {
                Rectangle box = box(tag, head, tag.dx, tag.dy);
                if (tag.place > 0) {
                    g.draw(new Line2D.Double(head.x, head.y + tall * 0.15, box.getCenterX(), box.getCenterY()));
                }
                plates.add(() -> g.drawImage(tag.image, box.x, box.y, null));
            }
        }
        plates.forEach(Runnable::run);
    }

    /** Finds the tag a place and moves it toward there; false if there is none. */
    private boolean settle(Tag tag, Point head, Room room, double seconds, double ease) {
        boolean wasShown = tag.place >= 0;
        boolean due = seconds - tag.triedAt > SECONDS_BETWEEN_TRIES;
        if (due || (wasShown && !fits(tag, tag.place, head, room))) {
            tag.triedAt = seconds;
            tag.place = 0;
            while (tag.place < places.size() && !fits(tag, tag.place, head, room)) {
                tag.place++;
            }
        }
        if (tag.place < 0 || tag.place == places.size()) {
            tag.place = -1;
            return false;
        }
        tag.dx += (places.get(tag.place).x - tag.dx) * (wasShown ? ease : 1);
        tag.dy += (places.get(tag.place).y - tag.dy) * (wasShown ? ease : 1);
        return true;
    }

    private boolean fits(Tag tag, int place, Point head, Room room) {
        return room.claim(box(tag, head, places.get(place).x, places.get(place).y));
    }

    private static Rectangle box(Tag tag, Point head, double dx, double dy) {
        int width = tag.image.getWidth();
        int height = tag.image.getHeight();
        return new Rectangle(
                head.x + (int) Math.round(dx) - width / 2, head.y + (int) Math.round(dy) - height, width, height);
    }

    private BufferedImage letter(Viewer viewer) {
        Type type = Type.bold(11.5 * backdrop.unit, Color.WHITE);
        return type.plate(type.cut(viewer.name(), 120 * backdrop.unit), Hue.NIGHT, Hue.faded(Hue.PARCHMENT, 0.35));
    }
}
