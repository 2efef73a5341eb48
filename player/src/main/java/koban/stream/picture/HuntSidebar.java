package koban.stream.picture;

import static koban.format.text.Numbers.counted;

import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.format.text.Numbers;
import koban.live.HuntView;
import koban.live.Standing;
import koban.live.text.ChatText;
import koban.map.LiveSettings;
import koban.map.TileMap;

/** The time, the compass, the clues, the standings and how to play, laid out in the pixels of a 720p stream. */
final class HuntSidebar {
    static final int WIDTH = 328;
    static final int LEFT = 16;
    static final int RIGHT = WIDTH - 16;

    private static final int HURRY_SECONDS = 60;
    private static final int PLACES = 5;
    private static final int PLACE_HEIGHT = 24;
    private static final int FOOTER_HEIGHT = 66;

    private final String title;
    private final LiveSettings live;
    private final String prefix;

    HuntSidebar(TileMap map, String prefix) {
        this.title = ChatText.phrase(map.settings().name());
        this.live = map.settings().live();
        this.prefix = prefix;
    }

    void paint(BufferedImage image, double unit, HuntView hunt) {
        Graphics2D g = TextStyle.smooth(image);
        g.setColor(Ink.PAPER.color());
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        g.scale(unit, unit);
        double height = image.getHeight() / unit;
        double standingsTop = height - FOOTER_HEIGHT - PLACES * PLACE_HEIGHT - 34;
        paintClock(g, hunt);
        paintCompass(g, RIGHT - 44, 56);
        if (hunt.number() == 0) {
            heading(g, "How to play", "", 134);
            new ClueList(g, 144, height - FOOTER_HEIGHT).paintRules(live, prefix);
        } else {
            heading(g, "Clues", nextClue(hunt), 134);
            new ClueList(g, 144, standingsTop - 4).paint(hunt);
            paintStandings(g, hunt, standingsTop);
        }
        if (hunt.running() || hunt.number() == 0) {
            paintFooter(g, height - FOOTER_HEIGHT, "go north", "or south, east, west, east 5, stop");
        } else {
            paintFooter(g, height - FOOTER_HEIGHT, "treasure", "as a moderator, for another hunt");
        }
        g.dispose();
    }

    private void paintClock(Graphics2D g, HuntView hunt) {
        TextStyle name = TextStyle.bold(18, Ink.ACCENT.color());
        name.left(g, name.cut(title, 200), LEFT, 30);
        boolean hurry = hunt.running() && hunt.secondsLeft() <= HURRY_SECONDS;
        Ink ink = hurry ? Ink.BAD : hunt.running() ? Ink.TEXT : Ink.MUTED;
        String clock = Numbers.clock(hunt.secondsLeft());
        Art.HOURGLASS.paint(g, LEFT - 6, 42, 44);
        TextStyle.bold(clock.length() > 5 ? 32 : 50, ink.color()).left(g, clock, LEFT + 40, 82);
        double left = hunt.secondsLeft() / (double) live.timeLimit();
        g.setColor(Ink.LINE.color());
        g.fill(new RoundRectangle2D.Double(LEFT, 96, 190, 7, 7, 7));
        g.setColor((hurry ? Ink.BAD : Ink.ENERGY).color());
        g.fill(new RoundRectangle2D.Double(LEFT, 96, 190 * left, 7, 7, 7));
    }

    private static void paintCompass(Graphics2D g, double x, double y) {
        Art.COMPASS.paint(g, x - 31, y - 31, 62);
        TextStyle letter = TextStyle.bold(14, Ink.TEXT.color());
        TextStyle.bold(15, Ink.ACCENT.color()).centred(g, "N", x, y - 39);
        letter.centred(g, "S", x, y + 39);
        letter.centred(g, "W", x - 40, y);
        letter.centred(g, "E", x + 38, y);
    }

    private String nextClue(HuntView hunt) {
        int wait = live.clueEvery() - (live.timeLimit() - hunt.secondsLeft()) % live.clueEvery();
        return hunt.running() && wait < hunt.secondsLeft() ? "next in " + Numbers.clock(wait) : "";
    }

    private static void paintStandings(Graphics2D g, HuntView hunt, double top) {
        heading(g, "Standings", counted(hunt.villagers().size(), "villager"), top + 20);
        List<Standing> standings = hunt.standings();
        TextStyle muted = TextStyle.plain(15, Ink.MUTED.color());
        if (hunt.finds().isEmpty()) {
            muted.left(
                    g,
                    hunt.running() ? "Who will find the first chest?" : "The chests kept their secret.",
                    LEFT,
                    top + 48);
        }
        TextStyle name = TextStyle.bold(16, Ink.TEXT.color());
        for (int i = 0; i < Math.min(PLACES, standings.size()); i++) {
            Standing standing = standings.get(i);
            double baseline = top + 47 + i * PLACE_HEIGHT;
            muted.left(g, String.valueOf(i + 1), LEFT + 2, baseline);
            PlacedVillager.spriteOf(standing.viewer()).paint(g, LEFT + 16, baseline - 19, 26);
            name.left(g, name.cut(standing.viewer().name(), 190), LEFT + 46, baseline);
            TextStyle.bold(16, Ink.GOLD.color()).right(g, String.valueOf(standing.chests()), RIGHT - 28, baseline);
            Art.CHEST.paint(g, RIGHT - 24, baseline - 19, 24);
        }
    }

    private void paintFooter(Graphics2D g, double top, String words, String others) {
        g.setColor(Ink.ACCENT.color());
        g.fill(new RoundRectangle2D.Double(LEFT - 4, top + 2, RIGHT - LEFT + 8, FOOTER_HEIGHT - 12, 14, 14));
        String line = "Type  " + prefix + " " + words;
        TextStyle command = TextStyle.bold(20, Ink.ON_ACCENT.color()).fitting(line, RIGHT - LEFT - 8, 11);
        command.centred(g, command.cut(line, RIGHT - LEFT), WIDTH / 2.0, top + 21);
        TextStyle.plain(14, Ink.ON_ACCENT.color()).centred(g, others, WIDTH / 2.0, top + 43);
    }

    private static void heading(Graphics2D g, String text, String aside, double baseline) {
        TextStyle.bold(16, Ink.TEXT.color()).left(g, text, LEFT, baseline);
        TextStyle.plain(14, Ink.MUTED.color()).right(g, aside, RIGHT, baseline);
    }
}
