package koban.stream.picture;

import static koban.format.text.Numbers.counted;

import java.awt.Graphics2D;
import java.awt.font.TextLayout;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import koban.board.art.Art;
import koban.board.art.Lettering;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.live.Find;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.map.LiveSettings;

/** The sidebar's cards, one for each chest. Where they do not all fit, they take turns. */
final class ClueList {
    private static final int SECONDS_A_PAGE = 6;
    private static final int TEXT_LEFT = HuntSidebar.LEFT + 46;
    private static final int TEXT_WIDTH = HuntSidebar.RIGHT - 4 - TEXT_LEFT;
    private static final double LINE = 18.5;
    private static final int GAP = 5;

    private final Graphics2D g;
    private final double top;
    private final double bottom;

    private record Card(Sprite sprite, int number, boolean lit, List<TextLayout> lines) {
        double height() {
            return Math.max(2, lines.size()) * LINE + 12;
        }
    }

    ClueList(Graphics2D g, double top, double bottom) {
        this.g = g;
        this.top = top;
        this.bottom = bottom;
    }

    void paint(HuntView hunt) {
        List<Card> cards = new ArrayList<>();
        for (HuntView.Sought chest : hunt.sought()) {
            boolean lit = hunt.running() && chest.column() != null;
            cards.add(new Card(
                    Art.CHEST, chest.number(), lit, lines(chest.latestClue().text(), Ink.TEXT)));
        }
        List<Card> withFound = new ArrayList<>(cards);
        hunt.finds().forEach(find -> withFound.add(found(find)));
        withFound.sort(Comparator.comparingInt(Card::number));
        List<List<Card>> pages = pages(cards.isEmpty() || pages(withFound).size() == 1 ? withFound : cards);
        paintCards(pages.get(hunt.tick() / LiveHunt.TICKS_PER_SECOND / SECONDS_A_PAGE % pages.size()));
    }

    void paintRules(LiveSettings live, String prefix) {
        List<Card> rules = new ArrayList<>();
        rules.add(rule(Art.CHEST, "Chests are hidden on this map, and only clues tell where."));
        rules.add(rule(Art.villager(0), "Steer your own villager from the chat, by the compass."));
        rules.add(rule(Art.MAP_PIECE, "New clues come every " + live.clueEvery() + " s, each sharper than the last."));
        // Otherwise a chest is claimed before its column could rise.
        if (live.beaconRange() > live.claimRadius()) {
            String range = counted(live.beaconRange(), "tile");
            rules.add(rule(Art.STAR, "A light column rises when anyone is within " + range + " of a chest."));
        }
        String radius = counted(live.claimRadius(), "tile");
        rules.add(rule(Art.OPEN_CHEST, "The first within " + radius + " claims it, and keeps the loot."));
        rules.add(rule(Art.RYO, "Loot is kept from hunt to hunt: see yours with " + prefix + " stats."));
        paintCards(rules);
    }

    private static Card rule(Sprite sprite, String text) {
        return new Card(sprite, 0, false, lines(text, Ink.TEXT));
    }

    private static Card found(Find find) {
        TextStyle type = TextStyle.bold(15, Ink.GOOD.color());
        TextStyle muted = TextStyle.plain(15, Ink.MUTED.color());
        List<TextLayout> lines =
                new ArrayList<>(type.wrap(type.cut("Found by " + find.finder().name(), TEXT_WIDTH - 1), TEXT_WIDTH));
        lines.addAll(muted.wrap(muted.cut(find.loot().toString(), TEXT_WIDTH - 1), TEXT_WIDTH));
        return new Card(Art.OPEN_CHEST, find.chest(), false, lines);
    }

    private static List<TextLayout> lines(String text, Ink ink) {
        return TextStyle.plain(15, ink.color()).wrap(text, TEXT_WIDTH);
    }

    private List<List<Card>> pages(List<Card> cards) {
        List<List<Card>> pages = new ArrayList<>();
        double y = Double.MAX_VALUE;
        for (Card card : cards) {
            if (y + card.height() > bottom) {
                pages.add(new ArrayList<>());
                y = top;
            }
            pages.get(pages.size() - 1).add(card);
            y += card.height() + GAP;
        }
        return pages;
    }

    private void paintCards(List<Card> cards) {
        double y = top;
        for (Card card : cards) {
            paintCard(card, y);
            y += card.height() + GAP;
        }
    }

    private void paintCard(Card card, double y) {
        double middle = y + card.height() / 2;
        RoundRectangle2D plate = new RoundRectangle2D.Double(
                HuntSidebar.LEFT - 4, y, HuntSidebar.RIGHT - HuntSidebar.LEFT + 8, card.height(), 12, 12);
        g.setColor(card.lit ? Ink.ENERGY.withAlpha(0.3) : Ink.CARD.color());
        g.fill(plate);
        g.setColor((card.lit ? Ink.ENERGY : Ink.LINE).color());
        g.draw(plate);
        card.sprite.paint(g, HuntSidebar.LEFT + 2, middle - (card.number > 0 ? 24 : 18), 36);
        if (card.number > 0) {
            Lettering.tag(g, "#" + card.number, HuntSidebar.LEFT + 20, middle + 13, 12, BoardColors.GOLD);
        }
        if (card.lit) {
            Art.STAR.paint(g, HuntSidebar.LEFT - 6, middle - 27, 18);
        }
        double baseline = middle - card.lines.size() * LINE / 2 + 14.5;
        for (TextLayout line : card.lines) {
            line.draw(g, TEXT_LEFT, (float) baseline);
            baseline += LINE;
        }
    }
}
