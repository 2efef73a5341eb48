package koban.stream.picture;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.geometry.Pos;
import koban.live.clues.Clue;
import koban.live.text.ChatText;
import koban.map.Feature;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The ground with the landmarks and their labels, all of which lie under the pieces. */
final class Landmarks {
    private static final int MOST = 2_000;

    private final StillBoard board;
    private final List<Mark> marks = new ArrayList<>();
    private final BufferedImage image;
    private final OccupiedSpace words;
    private @Nullable List<Clue> clues;

    private record Mark(Sprite sprite, String name, Rectangle box) {}

    Landmarks(TileMap map, StillBoard board) {
        this.board = board;
        this.image = new BufferedImage(board.width(), board.height(), BufferedImage.TYPE_INT_RGB);
        this.words = new OccupiedSpace(board.field);
        map.features().stream()
                .filter(placed -> placed.feature() instanceof Feature.Landmark)
                .limit(MOST)
                .forEach(placed -> add(
                        Art.feature(map, placed.feature(), placed.art()),
                        ChatText.phrase(((Feature.Landmark) placed.feature()).name()),
                        placed.at()));
        add(Art.START, "start", map.start());
    }

    private void add(Sprite sprite, String name, Pos at) {
        Point2D centre = board.centre(at);
        int size = (int) Math.max(Math.min(board.figure(2.3), 3.2 * board.tileSize()), board.tileSize());
        size = Math.max(size, (int) (20 * board.unit));
        int top = Math.max(board.field.y, (int) (centre.getY() - size * 0.68));
        Rectangle box = new Rectangle((int) centre.getX() - size / 2, top, size, size);
        marks.add(new Mark(sprite, name.replaceFirst("(?i)^the ", ""), box));
    }

    /** Also leaves in the room only what the labels take. */
    void paint(Graphics2D g, List<Clue> standing, OccupiedSpace room) {
        if (!standing.equals(clues)) {
            clues = standing;
            compose(String.join("\n", standing.stream().map(Clue::text).toList())
                    .toLowerCase(Locale.ROOT));
        }
        g.drawImage(image, 0, 0, null);
        room.copyFrom(words);
    }

    /** A landmark that a clue names is labelled in gold, and before the others take the room. */
    private void compose(String told) {
        Graphics2D g = TextStyle.smooth(image);
        board.paint(g);
        OccupiedSpace room = new OccupiedSpace(board.field);
        words.copyFrom(room);
        for (Mark mark : marks) {
            mark.sprite.paint(g, mark.box.x, mark.box.y, mark.box.width);
            Rectangle core = new Rectangle(mark.box);
            core.grow(-core.width / 4, -core.height / 4);
            room.mark(core, OccupiedSpace.Use.PIECE);
        }
        List<Mark> named = marks.stream().filter(mark -> names(told, mark)).toList();
        marks.stream()
                .filter(mark -> !mark.name.isEmpty())
                .filter(mark -> board.sizes.everyLandmark() || told.isEmpty() || named.contains(mark))
                .sorted(Comparator.comparing(mark -> !named.contains(mark)))
                .forEach(mark -> label(g, mark, named.contains(mark), room));
        g.dispose();
    }

    private static boolean names(String told, Mark mark) {
        String name = mark.name.toLowerCase(Locale.ROOT);
        return told.contains(name)
                && Pattern.compile("(?<!\\p{L})" + Pattern.quote(name) + "(?!\\p{L})")
                        .matcher(told)
                        .find();
    }

    private void label(Graphics2D g, Mark mark, boolean named, OccupiedSpace room) {
        BufferedImage plate = TextStyle.bold(board.sizes.landmark() * board.unit, BoardColors.INK)
                .plate(mark.name, named ? BoardColors.GOLD : BoardColors.PARCHMENT, BoardColors.INK);
        Rectangle art = mark.box;
        int width = plate.getWidth();
        int x = Math.max(
                board.field.x, Math.min(board.field.x + board.field.width - width, art.x + (art.width - width) / 2));
        int y = art.y + (art.height - plate.getHeight()) / 2;
        List<Point> places = List.of(
                new Point(x, art.y + art.height * 19 / 20),
                new Point(x, art.y - plate.getHeight()),
                new Point(art.x + art.width, y),
                new Point(art.x - width, y));
        // Where labels are crowded, one that stands aside would be taken for its neighbour's.
        boolean needed = named || board.sizes.everyLandmark();
        for (OccupiedSpace.Use tolerated :
                needed ? List.of(OccupiedSpace.Use.FREE, OccupiedSpace.Use.PIECE) : List.of(OccupiedSpace.Use.FREE)) {
            for (Point place : needed ? places : places.subList(0, 1)) {
                Rectangle box = new Rectangle(place.x, place.y, width, plate.getHeight());
                if (room.claim(box, tolerated)) {
                    words.mark(box, OccupiedSpace.Use.WORDS);
                    g.drawImage(plate, box.x, box.y, null);
                    return;
                }
            }
        }
    }
}
