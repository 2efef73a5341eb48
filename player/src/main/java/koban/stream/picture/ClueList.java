package koban.stream.picture;

import static koban.format.text.Numbers.clock;

import java.awt.Graphics2D;
import java.awt.font.TextLayout;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.clues.Clue;

/**
 * A card for each chest that is sought, with every clue told of it. Where room is short the clues are put in fewer
 * words and run together, and only then do the cards take turns.
 */
final class ClueList {
    private static final int SECONDS_A_PAGE = 6;
    private static final int HURRY_SECONDS = 15;
    private static final int HEAD = 23;
    private static final int PAD = 6;
    private static final int GAP = 4;
    private static final int INDENT = 10;
    private static final double LEADING = 1.2;

    /** From the roomiest to the tightest. */
    private static final List<Setting> SETTINGS = List.of(
            new Setting(19, Clue::text, false),
            new Setting(16, Clue::text, false),
            new Setting(16, Clue::brief, false),
            new Setting(15, Clue::brief, false),
            new Setting(14, Clue::brief, true));

    private final Rectangle2D area;
    private final int buriedFor;

    private record Setting(int type, Function<Clue, String> words, boolean runOn) {}

    record Line(TextLayout words, boolean opensAClue) {}

    /** Some or all of a chest's lines. */
    record Card(HuntView.Sought chest, double lineHeight, List<Line> lines) {
        double height() {
            return HEAD + lines.size() * lineHeight + PAD;
        }
    }

    ClueList(Rectangle2D area, int buriedFor) {
        this.area = area;
        this.buriedFor = buriedFor;
    }

    /** Returns how far down it has painted. */
    double paint(Graphics2D g, HuntView hunt) {
        List<List<Card>> pages = pages(hunt.sought());
        if (pages.isEmpty()) {
            TextStyle.plain(16, Ink.MUTED.color())
                    .centred(g, "Another chest is coming…", area.getCenterX(), area.getY() + 30);
            return area.getY() + 50;
        }
        double y = area.getY();
        for (Card card : pages.get(hunt.tick() / LiveHunt.TICKS_PER_SECOND / SECONDS_A_PAGE % pages.size())) {
            paintCard(g, card, y);
            y += card.height() + GAP;
        }
        return pages.size() > 1 ? area.getMaxY() : y;
    }

    List<List<Card>> pages(List<HuntView.Sought> chests) {
        List<List<Card>> pages = List.of();
        for (Setting setting : SETTINGS) {
            pages = paged(chests.stream()
                    .flatMap(chest -> cards(chest, setting).stream())
                    .toList());
            if (pages.size() <= 1) {
                break;
            }
        }
        return pages;
    }

    /** One card, unless it would be taller than a page. */
    private List<Card> cards(HuntView.Sought chest, Setting setting) {
        List<String> told = chest.clues().stream().map(setting.words).toList();
        List<String> earlier = told.subList(0, told.size() - 1);
        List<Line> lines = new ArrayList<>();
        for (String text : setting.runOn ? List.of(String.join(" · ", earlier)) : earlier) {
            lines.addAll(wrap(text, TextStyle.plain(setting.type, Ink.TEXT.color())));
        }
        lines.addAll(wrap(told.get(told.size() - 1), TextStyle.bold(setting.type, Ink.TEXT.color())));
        double lineHeight = setting.type * LEADING;
        int most = Math.max(1, (int) ((area.getHeight() - HEAD - PAD) / lineHeight));
        List<Card> cards = new ArrayList<>();
        for (int first = 0; first < lines.size(); first += most) {
            cards.add(new Card(chest, lineHeight, lines.subList(first, Math.min(lines.size(), first + most))));
        }
        return cards;
    }

    private List<Line> wrap(String clue, TextStyle style) {
        List<Line> lines = new ArrayList<>();
        for (TextLayout words :
                clue.isEmpty() ? List.<TextLayout>of() : style.wrap(clue, area.getWidth() - 2 * PAD - INDENT)) {
            lines.add(new Line(words, lines.isEmpty()));
        }
        return lines;
    }

    private List<List<Card>> paged(List<Card> cards) {
        List<List<Card>> pages = new ArrayList<>();
        double y = Double.MAX_VALUE;
        for (Card card : cards) {
            if (y + card.height() > area.getHeight()) {
                pages.add(new ArrayList<>());
                y = 0;
            }
            pages.get(pages.size() - 1).add(card);
            y += card.height() + GAP;
        }
        return pages;
    }

    private void paintCard(Graphics2D graphics, Card card, double y) {
        HuntView.Sought chest = card.chest;
        boolean hot = chest.column() != null || (buriedFor > 0 && chest.surfacesIn() <= HURRY_SECONDS);
        RoundRectangle2D plate = new RoundRectangle2D.Double(area.getX(), y, area.getWidth(), card.height(), 10, 10);
        Graphics2D g = (Graphics2D) graphics.create();
        g.setColor(Ink.CARD.color());
        g.fill(plate);
        g.setColor((hot ? Ink.ENERGY : Ink.LINE).color());
        g.draw(plate);
        g.clip(plate);
        double left = chest.surfacesIn() > 0 ? chest.surfacesIn() / (double) buriedFor : hot ? 1 : 0;
        g.setColor(Ink.LINE.withAlpha(0.35));
        g.fill(new Rectangle2D.Double(area.getX(), y, area.getWidth(), HEAD - 2));
        g.setColor(Ink.ENERGY.withAlpha(0.3));
        g.fill(new Rectangle2D.Double(area.getX(), y, area.getWidth() * left, HEAD - 2));
        Art.CHEST.paint(g, area.getX() + 3, y - 1, 22);
        TextStyle.bold(16, Ink.TEXT.color()).left(g, "#" + chest.number(), area.getX() + 27, y + 16.5);
        TextStyle.bold(15, (hot ? Ink.BAD : Ink.TEXT).color()).right(g, state(chest), area.getMaxX() - PAD, y + 16);
        double baseline = y + HEAD + card.lineHeight * 0.8;
        for (Line line : card.lines) {
            if (line.opensAClue) {
                g.setColor(Ink.ACCENT.color());
                g.fill(new Ellipse2D.Double(area.getX() + PAD, baseline - card.lineHeight * 0.28 - 2.5, 5, 5));
            }
            line.words.draw(g, (float) (area.getX() + PAD + INDENT), (float) baseline);
            baseline += card.lineHeight;
        }
        g.dispose();
    }

    private String state(HuntView.Sought chest) {
        if (chest.surfacesIn() > 0) {
            return "surfaces in " + clock(chest.surfacesIn());
        }
        return chest.column() != null ? "Run to the light!" : buriedFor > 0 ? "First there wins!" : "";
    }
}
