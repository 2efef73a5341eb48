package koban.stream.picture;

import static koban.format.text.Numbers.clock;
import static koban.format.text.Numbers.counted;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Standing;
import koban.live.ground.Burials;
import koban.live.text.ChatText;
import koban.map.LiveSettings;
import koban.map.TileMap;
import koban.stream.host.Programme;

/**
 * The panel with the time, the clues and the standings. It is laid out for a type of 16 and scaled to its layout's, so
 * a layout with large type has a small panel, which leaves out the title, the compass and the standings.
 */
final class HuntSidebar {
    private static final int TYPE = 16;
    private static final int MARGIN = 8;
    private static final int ROOMY_FROM = 500;
    private static final int HURRY_SECONDS = 60;
    private static final int PLACES = 3;

    private final String title;
    private final LiveSettings live;
    private final IntervalPages interval;
    private final BufferedImage image;
    private final double scale;
    private final double right;
    private final double bottom;
    private final boolean roomy;
    private List<Object> shown = List.of();

    /** The type's size is in device pixels. */
    HuntSidebar(TileMap map, int width, int height, double type) {
        this.title = ChatText.phrase(map.settings().name());
        this.live = map.settings().live();
        this.interval = new IntervalPages(map);
        this.image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        this.scale = type / TYPE;
        this.right = width / scale - MARGIN;
        this.bottom = height / scale - MARGIN / 2.0;
        this.roomy = bottom > ROOMY_FROM;
    }

    /** In an image that is reused, and painted anew only when it has changed. */
    BufferedImage paint(Programme show) {
        HuntView hunt = show.hunt();
        List<Object> wanted = List.of(
                hunt.number(),
                hunt.running(),
                hunt.running() ? hunt.secondsLeft() : hunt.clock() / LiveHunt.TICKS_PER_SECOND,
                hunt.sought(),
                hunt.finds(),
                show.countdown(),
                show.applause(),
                show.best());
        if (!wanted.equals(shown)) {
            shown = wanted;
            Graphics2D g = TextStyle.smooth(image);
            g.setColor(Ink.PAPER.color());
            g.fillRect(0, 0, image.getWidth(), image.getHeight());
            g.scale(scale, scale);
            paintHead(g, show);
            if (hunt.running()) {
                paintHunt(g, hunt);
            } else {
                interval.paint(g, show, body(bottom), roomy);
            }
            g.dispose();
        }
        return image;
    }

    /** Where the clues go while so many viewers have a standing. */
    Rectangle2D clueArea(int ranked) {
        return body(roomy && ranked > 0 ? bottom - Math.min(PLACES, ranked) * Ranking.ROW - 30 : bottom);
    }

    private Rectangle2D body(double end) {
        double top = roomy ? 116 : 44;
        return new Rectangle2D.Double(MARGIN, top, right - MARGIN, end - top);
    }

    private void paintHunt(Graphics2D g, HuntView hunt) {
        List<Standing> standings = hunt.standings();
        Rectangle2D clues = clueArea(standings.size());
        double free = new ClueList(clues, Burials.of(live).seconds()).paint(g, hunt) + MARGIN;
        if (roomy) {
            interval.paintRulesIfRoom(g, new Rectangle2D.Double(MARGIN, free, right - MARGIN, clues.getMaxY() - free));
        }
        if (clues.getMaxY() < bottom - Ranking.ROW) {
            double top = clues.getMaxY() + 30;
            TextStyle.bold(16, Ink.ACCENT.color()).left(g, "Standings", MARGIN, top - 7);
            Ranking.paintRows(g, standings, new Rectangle2D.Double(MARGIN, top, right - MARGIN, bottom - top));
        }
    }

    private void paintHead(Graphics2D g, Programme show) {
        HuntView hunt = show.hunt();
        boolean hurry = hunt.running() && hunt.secondsLeft() <= HURRY_SECONDS;
        String time =
                hunt.running() ? clock(hunt.secondsLeft()) : show.countdown() > 0 ? clock(show.countdown()) : "Soon";
        String first = hunt.running() ? hunt.finds().size() + " of " + hunt.chestCount() + " found" : "Next hunt";
        String second = counted(hunt.villagers().size(), "villager");
        double end = roomy ? right - 104 : right;
        double baseline = roomy ? 78 : 31;
        TextStyle caption = TextStyle.bold(14, Ink.TEXT.color());
        caption.right(g, first, end, baseline - 15);
        TextStyle.plain(14, Ink.MUTED.color()).right(g, second, end, baseline + 1);
        double room = end - 2 * MARGIN - Math.max(caption.width(first), caption.width(second));
        TextStyle.bold(roomy ? 50 : 34, (hurry ? Ink.BAD : hunt.running() ? Ink.TEXT : Ink.ACCENT).color())
                .fitting(time, room, 14)
                .left(g, time, MARGIN, baseline);
        double bar = roomy ? 7 : 3;
        double y = baseline + (roomy ? 14 : 6);
        g.setColor(Ink.LINE.color());
        g.fill(new RoundRectangle2D.Double(MARGIN, y, end - MARGIN, bar, bar, bar));
        if (hunt.running()) {
            g.setColor((hurry ? Ink.BAD : Ink.ENERGY).color());
            double left = (end - MARGIN) * hunt.secondsLeft() / live.timeLimit();
            g.fill(new RoundRectangle2D.Double(MARGIN, y, left, bar, bar, bar));
        }
        if (roomy) {
            TextStyle name = TextStyle.bold(18, Ink.ACCENT.color());
            name.left(g, name.cut(title, end - MARGIN), MARGIN, 28);
            paintCompass(g, right - 46, 56);
        }
    }

    private static void paintCompass(Graphics2D g, double x, double y) {
        Art.COMPASS.paint(g, x - 31, y - 31, 62);
        TextStyle letter = TextStyle.bold(14, Ink.TEXT.color());
        TextStyle.bold(15, Ink.ACCENT.color()).centred(g, "N", x, y - 39);
        letter.centred(g, "S", x, y + 39);
        letter.centred(g, "W", x - 40, y);
        letter.centred(g, "E", x + 38, y);
    }
}
