package koban.player.scenes;

import java.awt.Color;
import java.awt.Cursor;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Arc2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.content.Item;
import koban.format.text.Numbers;
import koban.map.TileMap;
import koban.player.effects.Tween;
import koban.player.parts.ScaledDrawing;
import koban.player.parts.ScenePen;
import koban.prose.GameWords;
import org.jspecify.annotations.Nullable;

/** A row of item cards that turn over, and the ryo that comes with them. */
final class Cards extends ScaledDrawing {
    private static final int WIDTH = 590;
    private static final int HEIGHT = 236;
    private static final int CARD_WIDTH = 142;
    private static final int CARD_HEIGHT = 204;
    private static final int SHADOW = 4;
    private static final int PITCH = 152;
    private static final int RYO_WIDTH = 120;

    private final TileMap map;
    private final int width;
    private final List<Card> cards;
    private final int ryo;
    private final boolean won;
    private final Map<Side, Cutout> inMotion = new HashMap<>();
    private Tween flip = Tween.DONE;

    /** A card with no item lies face down, and one that was passed over fades. */
    record Card(@Nullable Item item, boolean turns, boolean passedOver) {}

    /** The back has no item. */
    private record Side(@Nullable Item item, boolean shining) {}

    Cards(TileMap map, List<Card> cards, int ryo, boolean won) {
        this(map, cards, ryo, won, Math.max(WIDTH, cards.size() * PITCH + (ryo > 0 ? RYO_WIDTH : 0)));
    }

    private Cards(TileMap map, List<Card> cards, int ryo, boolean won, int width) {
        super(width, HEIGHT);
        this.map = map;
        this.width = width;
        this.cards = cards;
        this.ryo = ryo;
        this.won = won;
        describe(cards.stream()
                        .filter(card -> !card.passedOver)
                        .map(card ->
                                card.item == null ? "A card, face down." : card.item.name() + ": " + card.item.text())
                        .collect(Collectors.joining(" "))
                + (ryo > 0 ? " " + ryo + " ryo." : ""));
    }

    static Cards alone(TileMap map, Item item) {
        return new Cards(map, List.of(new Card(item, false, false)), 0, false, PITCH);
    }

    void flip(Tween tween) {
        flip = tween;
    }

    void onClick(IntConsumer chosen) {
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent click) {
                double x = inDrawing(click.getPoint()).getX();
                IntStream.range(0, cards.size())
                        .filter(place -> Math.abs(x - middle(place)) <= CARD_WIDTH / 2.0)
                        .forEach(chosen);
            }
        });
    }

    @Override
    protected void draw(ScenePen pen) {
        for (int place = 0; place < cards.size(); place++) {
            drawCard(
                    pen.at(middle(place), HEIGHT / 2.0), cards.get(place), flip.part(place * 0.12, 0.7 + place * 0.12));
        }
        double grown = Tween.popped(flip.part(0.5, 1));
        if (ryo > 0 && grown > 0) {
            ScenePen purse = pen.at(middle(cards.size()) - (PITCH - RYO_WIDTH) / 2.0, HEIGHT / 2.0)
                    .scaled(grown, grown);
            purse.rays(0, -14, 56, 0);
            purse.sprite(Art.RYO, 0, -14, 68);
            purse.bold(ryo < 100_000 ? 18 : 12).centred("+" + Numbers.grouped(ryo) + " ryo", 0, 58, Ink.GOLD.color());
        }
    }

    private double middle(int place) {
        return (width - (ryo > 0 ? RYO_WIDTH : 0)) / 2.0 + (place - (cards.size() - 1) / 2.0) * PITCH;
    }

    private void drawCard(ScenePen pen, Card card, double progress) {
        double turn = card.turns ? progress : 1;
        double size = card.passedOver ? flip.between(1, 0.8) : 1 + 0.08 * Tween.arch(progress);
        ScenePen placed = pen.scaled(size * Math.abs(Math.cos(turn * Math.PI)), size);
        Side side =
                card.item == null || turn < 0.5 ? new Side(null, false) : new Side(card.item, won && !card.passedOver);
        if (flip.isDone()) {
            drawSide(placed, side);
        } else {
            inMotion.computeIfAbsent(
                            side,
                            shown -> new Cutout(
                                    pen, PITCH, CARD_HEIGHT + 2 * (SHADOW + 2), flat -> drawSide(flat, shown)))
                    .draw(placed);
        }
        if (card.passedOver) {
            placed.fill(edge(-2, 2), Ink.CARD.withAlpha(flip.between(0, 0.65)));
        }
    }

    private void drawSide(ScenePen pen, Side side) {
        pen.fill(edge(0, SHADOW), ScenePen.translucent(Color.BLACK, 0.18));
        if (side.item == null) {
            drawBack(pen);
        } else {
            drawFace(pen, side.item, side.shining);
        }
    }

    private static void drawBack(ScenePen pen) {
        pen.inked(edge(0, 0), new Color(0x2f4a78));
        ScenePen waves = pen.within(edge(8, 0));
        for (int row = 0; row < 17; row++) {
            for (int column = -3; column <= 3; column++) {
                double x = column * 28 + row % 2 * 14;
                double y = row * 13 - CARD_HEIGHT / 2.0;
                waves.line(new Arc2D.Double(x - 14, y, 28, 26, 0, 180, Arc2D.OPEN), new Color(0x5878ab), 1.3);
            }
        }
        pen.line(edge(8, 0), ScenePen.GOLD, 1.5);
        pen.inked(ScenePen.disc(0, 0, 32), ScenePen.PARCHMENT);
        pen.bold(38).centred("?", 0, 0, ScenePen.RED);
    }

    private void drawFace(ScenePen pen, Item item, boolean shining) {
        Color color = new Color(
                switch (item.kind()) {
                    case COMPONENT -> 0x6f6253;
                    case RARE_COMPONENT -> 0x2f6aa0;
                    case SCROLL -> 0x2f7040;
                    case ARTIFACT -> 0x80409c;
                });
        pen.inked(edge(0, 0), ScenePen.PARCHMENT);
        pen.line(edge(5, 0), color, 1.5);
        if (shining) {
            pen.rays(0, -30, 46, 0);
        }
        pen.fill(ScenePen.box(-56, -92, 112, 19, 19), color);
        pen.bold(11).centred(GameWords.name(item.kind()), 0, -82.5, Color.WHITE);
        pen.sprite(Art.item(map, item), 0, -30, 78);
        double below = pen.bold(13.5).wrapped(item.name(), 0, 24, CARD_WIDTH - 16, 2, ScenePen.INK);
        pen.plain(11.5)
                .wrapped(
                        item.text(),
                        0,
                        below + 2,
                        CARD_WIDTH - 20,
                        (int) ((CARD_HEIGHT / 2.0 - below) / 14.4),
                        ScenePen.INK);
    }

    private static Shape edge(double inset, double drop) {
        return ScenePen.box(
                inset - CARD_WIDTH / 2.0,
                inset + drop - CARD_HEIGHT / 2.0,
                CARD_WIDTH - 2 * inset,
                CARD_HEIGHT - 2 * inset,
                16 - inset);
    }
}
