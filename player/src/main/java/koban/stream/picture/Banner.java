package koban.stream.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.format.text.Numbers;
import koban.live.Find;
import koban.live.HuntView;

/** An announcement over the board. */
record Banner(Sprite sprite, String name, String headline, String detail) {
    private static final int HEIGHT = 70;

    static Banner waiting(String prefix) {
        return new Banner(
                Art.CHEST,
                "",
                "The treasure hunt starts soon",
                "The broadcaster or a moderator types " + prefix + " treasure");
    }

    static Banner begun(HuntView hunt, String prefix) {
        return new Banner(
                Art.CHEST,
                "",
                "The hunt is on: " + Numbers.counted(hunt.chestCount(), "hidden chest") + "!",
                "Type " + prefix + " go north to send out your villager");
    }

    static Banner found(Find find) {
        return new Banner(
                Art.OPEN_CHEST,
                find.finder().name(),
                " found treasure chest #" + find.chest() + "!",
                find.loot().toString());
    }

    static Banner over(HuntView hunt) {
        String tally = hunt.finds().size() + " of " + Numbers.counted(hunt.chestCount(), "chest") + " found; "
                + Numbers.counted(hunt.villagers().size(), "villager") + " took part";
        return new Banner(Art.TREASURE, "", "The hunt is over", tally);
    }

    BufferedImage render(double unit) {
        TextStyle gold = TextStyle.bold(22, BoardColors.GOLD);
        TextStyle large = TextStyle.bold(22, Color.WHITE);
        TextStyle small = TextStyle.plain(16, BoardColors.PARCHMENT);
        String shownName = gold.cut(name, 340);
        String shownDetail = small.cut(detail, 640);
        double width = 104 + Math.max(gold.width(shownName) + large.width(headline), small.width(shownDetail));
        BufferedImage image =
                new BufferedImage((int) (width * unit) + 1, (int) (HEIGHT * unit) + 1, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = TextStyle.smooth(image);
        g.scale(unit, unit);
        RoundRectangle2D plate = new RoundRectangle2D.Double(1, 1, width - 2, HEIGHT - 2, 22, 22);
        g.setColor(BoardColors.faded(BoardColors.NIGHT, 0.94));
        g.fill(plate);
        g.setColor(BoardColors.GOLD);
        g.setStroke(new BasicStroke(2));
        g.draw(plate);
        sprite.paint(g, 14, 7, 56);
        gold.left(g, shownName, 82, 32);
        large.left(g, headline, 82 + gold.width(shownName), 32);
        small.left(g, shownDetail, 82, 55);
        g.dispose();
        return image;
    }
}
