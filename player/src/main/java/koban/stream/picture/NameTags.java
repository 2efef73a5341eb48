package koban.stream.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The villagers' names, each right by its figure, and never put on a piece or on other words. A name without such a
 * place waits for one; only that of a villager in a spotlight goes further off, on a thread. A name keeps its place
 * for as long as it can, because names that jump cannot be read.
 */
final class NameTags {
    /** These two bound a frame's work in a chat so busy that the named are always changing. */
    private static final int MOST_NEW_A_FRAME = 2;

    private static final int MOST_SEARCHES_A_FRAME = 30;

    private static final double SECONDS_BETWEEN_TRIES = 1;

    /** How far a name may stand off, in heights of its type. */
    private static final double REACH = 1.5;

    private static final double REACH_IN_A_SPOTLIGHT = 12;

    private static final int WAYS = 12;

    private final StillBoard board;
    private final double type;
    private final double tall;
    private final Spotlights spotlights;
    private Map<String, Tag> tags = new LinkedHashMap<>();

    private final class Tag {
        final BufferedImage image;
        final boolean spotlit;
        PlacedVillager figure;
        int place = -1;
        double triedAt = Double.NEGATIVE_INFINITY;

        @Nullable
        Rectangle box;

        Tag(PlacedVillager figure, boolean spotlit) {
            TextStyle style = TextStyle.bold(spotlit ? type * 1.25 : type, spotlit ? BoardColors.INK : Color.WHITE);
            String name = style.cut(figure.villager().viewer().name(), type * (spotlit ? 16 : 10));
            this.image = spotlit
                    ? style.plate(name, Spotlights.hueOf(figure), BoardColors.NIGHT)
                    : style.haloed(name, BoardColors.NIGHT);
            this.spotlit = spotlit;
            this.figure = figure;
        }

        Rectangle body() {
            return spotlit ? spotlights.ringOf(figure) : bodyOf(figure);
        }

        int places() {
            return WAYS * (1 + (int) (2 * (spotlit ? REACH_IN_A_SPOTLIGHT : REACH)));
        }

        boolean settleAt(int index, OccupiedSpace room, OccupiedSpace.Use tolerated) {
            Point corner = corner(index);
            Rectangle wanted = new Rectangle(corner.x, corner.y, image.getWidth(), image.getHeight());
            box = room.claim(wanted, tolerated) ? wanted : null;
            return box != null;
        }

        /** The places lie in rings around the figure: in each first above it, then below, beside and aslant. */
        private Point corner(int index) {
            Rectangle body = body();
            int gap = 1 + (int) (Math.floorDiv(index, WAYS) * type / 2);
            int left = body.x - gap - image.getWidth();
            int right = body.x + body.width + gap;
            int above = body.y - gap - image.getHeight();
            int below = body.y + body.height + gap;
            int x = body.x + (body.width - image.getWidth()) / 2;
            int y = body.y + (body.height - image.getHeight()) / 2;
            int way = index % WAYS;
            int[] xs = {x, x, right, left, body.x, left + gap + body.width, right, left};
            int column = way < 4 ? way : 4 + (way - 4) / 2;
            return new Point(xs[column], way == 2 || way == 3 ? y : way % 2 == 0 ? above : below);
        }
    }

    NameTags(StillBoard board, Spotlights spotlights) {
        this.board = board;
        this.type = board.sizes.name() * board.unit;
        this.tall = board.figure(Crowd.TILES_TALL);
        this.spotlights = spotlights;
    }

    /** What a figure covers. */
    private Rectangle bodyOf(PlacedVillager figure) {
        return new Rectangle(
                (int) Math.round(figure.x() - tall * 0.3),
                (int) Math.round(figure.y() - tall * 0.86),
                (int) (tall * 0.6),
                (int) (tall * 0.9));
    }

    /** Decides who is named in this frame: those in a spotlight, and those who gave a command last. */
    List<PlacedVillager> choose(List<PlacedVillager> all, List<PlacedVillager> spotlit) {
        Map<String, Tag> kept = new LinkedHashMap<>();
        int lettered = 0;
        List<PlacedVillager> wanted = new ArrayList<>(spotlit);
        wanted.addAll(latest(all));
        for (int i = 0; i < wanted.size(); i++) {
            PlacedVillager figure = wanted.get(i);
            boolean lit = i < spotlit.size();
            Tag tag = kept.getOrDefault(figure.id(), tags.get(figure.id()));
            if (tag == null || (tag.spotlit != lit && !kept.containsKey(figure.id()))) {
                tag = lettered++ < MOST_NEW_A_FRAME ? new Tag(figure, lit) : null;
            }
            if (tag != null) {
                tag.figure = figure;
                kept.put(figure.id(), tag);
            }
        }
        tags = kept;
        return kept.values().stream()
                .filter(tag -> !tag.spotlit)
                .map(tag -> tag.figure)
                .toList();
    }

    private List<PlacedVillager> latest(List<PlacedVillager> all) {
        int most = all.size() > Crowd.MOST_DRAWN_WHOLE ? board.sizes.spotlit() : board.sizes.named();
        Comparator<PlacedVillager> byOrder =
                Comparator.comparingLong(figure -> figure.villager().orderNumber());
        PriorityQueue<PlacedVillager> latest = new PriorityQueue<>(byOrder);
        for (PlacedVillager figure : all) {
            if (latest.size() < most || byOrder.compare(figure, latest.element()) > 0) {
                latest.add(figure);
                if (latest.size() > most) {
                    latest.remove();
                }
            }
        }
        return latest.stream().sorted(byOrder.reversed()).toList();
    }

    /** Those that can stay where they are go first, so that one name's move does not push the others about. */
    void layOut(List<PlacedVillager> drawn, OccupiedSpace room, double seconds) {
        drawn.forEach(figure -> room.mark(bodyOf(figure), OccupiedSpace.Use.PIECE));
        tags.values().forEach(tag -> room.mark(tag.body(), OccupiedSpace.Use.PIECE));
        List<Tag> moving = new ArrayList<>();
        for (Tag tag : tags.values()) {
            tag.box = null;
            boolean due = seconds - tag.triedAt > SECONDS_BETWEEN_TRIES / (tag.place < 0 ? 4 : 1);
            if (due && moving.size() < MOST_SEARCHES_A_FRAME) {
                moving.add(tag);
            } else if (tag.place >= 0 && !tag.settleAt(tag.place, room, OccupiedSpace.Use.PIECE)) {
                moving.add(tag);
            }
        }
        moving.forEach(tag -> findPlace(tag, room, seconds));
    }

    /** It leaves a good place only for the best. */
    private static void findPlace(Tag tag, OccupiedSpace room, double seconds) {
        tag.triedAt = seconds;
        if (tag.settleAt(0, room, OccupiedSpace.Use.FREE)) {
            tag.place = 0;
        } else if (tag.place < 0 || tag.place >= WAYS || !tag.settleAt(tag.place, room, OccupiedSpace.Use.FREE)) {
            tag.place = -1;
            for (int index = 1; index < tag.places() && tag.place < 0; index++) {
                if (tag.settleAt(index, room, OccupiedSpace.Use.FREE)) {
                    tag.place = index;
                }
            }
        }
    }

    /** Where the names that found a place are. */
    Map<PlacedVillager, Rectangle> boxes() {
        Map<PlacedVillager, Rectangle> boxes = new LinkedHashMap<>();
        for (Tag tag : tags.values()) {
            if (tag.box != null) {
                boxes.put(tag.figure, tag.box);
            }
        }
        return boxes;
    }

    /** To be painted before the pieces, which pass over the names. */
    void paint(Graphics2D g) {
        paintThreads(g, false);
        for (Tag tag : tags.values()) {
            if (tag.box != null) {
                g.drawImage(tag.image, tag.box.x, tag.box.y, null);
            }
        }
    }

    /** Ties each name that is not right above or below its figure to it. */
    void paintThreads(Graphics2D g, boolean spotlit) {
        g.setStroke(new BasicStroke((float) (type / (spotlit ? 5 : 8))));
        for (Tag tag : tags.values()) {
            Rectangle box = tag.box;
            if (box != null && tag.place > 1 && tag.spotlit == spotlit) {
                Rectangle body = tag.body();
                double x = Math.max(box.x, Math.min(box.getMaxX(), body.getCenterX()));
                double y = Math.max(box.y, Math.min(box.getMaxY(), body.getCenterY()));
                g.setColor(spotlit ? Spotlights.hueOf(tag.figure) : BoardColors.NIGHT);
                g.draw(new Line2D.Double(body.getCenterX(), body.getCenterY(), x, y));
            }
        }
    }
}
