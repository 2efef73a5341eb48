package koban.stream.picture;

import java.awt.Graphics2D;
import java.awt.font.TextLayout;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.live.HowToPlay;
import koban.live.LiveHunt;
import koban.live.Standing;
import koban.map.TileMap;
import koban.stream.host.Programme;

/** What the panel shows between hunts: the last podium, the all-time best and how to play. */
final class IntervalPages {
    private static final int SECONDS_A_PAGE = 8;
    private static final int HEADING = 28;
    private static final int RULES_HEIGHT = 125;

    private final List<Step> steps;

    enum Page {
        PODIUM,
        RULES,
        BEST
    }

    private record Step(Sprite sprite, String text) {}

    IntervalPages(TileMap map) {
        HowToPlay how = HowToPlay.of(map);
        steps = List.of(
                new Step(Art.villager(0), "Type " + how.commands().get(0) + " in the chat."),
                new Step(Art.MAP_PIECE, how.steers().get(0) + " walks you there."),
                new Step(Art.OPEN_CHEST, how.rule()));
    }

    /** A roomy panel has two pages at once; a small one has each in turn, and the podium first. */
    static List<Page> showing(Programme show, boolean roomy) {
        List<Page> pages = new ArrayList<>(List.of(Page.values()));
        if (show.hunt().standings().isEmpty()) {
            pages.remove(Page.PODIUM);
        }
        if (show.best().isEmpty()) {
            pages.remove(Page.BEST);
        }
        int turn = show.applause() ? 0 : (int) (show.hunt().clock() / LiveHunt.TICKS_PER_SECOND / SECONDS_A_PAGE);
        if (!roomy) {
            return List.of(pages.get(turn % pages.size()));
        }
        return pages.size() > 2 ? List.of(pages.get(turn % 2), Page.BEST) : pages;
    }

    void paint(Graphics2D g, Programme show, Rectangle2D area, boolean roomy) {
        List<Page> pages = showing(show, roomy);
        double top = area.getY();
        for (Page page : pages) {
            double end = page == pages.get(pages.size() - 1) ? area.getMaxY() : top + area.getHeight() * 0.6;
            Rectangle2D body = new Rectangle2D.Double(area.getX(), top + HEADING, area.getWidth(), end - top - HEADING);
            List<Standing> standings = show.hunt().standings();
            String heading = switch (page) {
                case PODIUM -> show.applause() ? "The winners" : "The last hunt's winners";
                case RULES -> "How to play";
                case BEST -> "All-time best";
            };
            TextStyle.bold(18, Ink.ACCENT.color()).left(g, heading, area.getX(), top + 19);
            switch (page) {
                case PODIUM -> Ranking.paintPodium(g, standings, body);
                case RULES -> paintRules(g, body);
                case BEST -> Ranking.paintRows(g, show.best(), body);
            }
            top = end + 10;
        }
    }

    /** At the foot of the area, for those who come in during a hunt. */
    void paintRulesIfRoom(Graphics2D g, Rectangle2D area) {
        if (area.getHeight() >= HEADING + RULES_HEIGHT) {
            double top = area.getMaxY() - RULES_HEIGHT;
            TextStyle.bold(16, Ink.ACCENT.color()).left(g, "How to play", area.getX(), top - 7);
            paintRules(g, new Rectangle2D.Double(area.getX(), top, area.getWidth(), RULES_HEIGHT));
        }
    }

    private void paintRules(Graphics2D g, Rectangle2D area) {
        double y = area.getY();
        int type = area.getHeight() > 300 ? 21 : area.getHeight() > 170 ? 17 : 14;
        double icon = type * 2.2;
        for (Step step : steps) {
            List<TextLayout> lines =
                    TextStyle.plain(type, Ink.TEXT.color()).wrap(step.text, area.getWidth() - icon - 6);
            double height = Math.max(icon, lines.size() * type * 1.2);
            step.sprite.paint(g, area.getX(), y + (height - icon) / 2, icon);
            double baseline = y + (height - lines.size() * type * 1.2) / 2 + type * 0.95;
            for (TextLayout line : lines) {
                line.draw(g, (float) (area.getX() + icon + 6), (float) baseline);
                baseline += type * 1.2;
            }
            y += height + type * 0.6;
        }
    }
}
