package koban.stream.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import koban.live.HowToPlay;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Villager;
import koban.live.ground.LetterGrid;
import koban.map.TileMap;
import koban.stream.host.Programme;

/** The strip beside the board that has the news, and otherwise says what to type. It is laid out 56 high. */
final class Band {
    private static final int HEIGHT = 56;
    private static final int TYPE = 25;
    private static final int GAP = 10;
    private static final int ALWAYS_SHOWN = 2;
    private static final int SECONDS_A_TURN = 8;
    private static final Color RED = new Color(0xa8341f);
    private static final Color CHIP = new Color(0x4d3927);

    private final List<String> commands;
    private final LetterGrid grid;
    private final BufferedImage image;
    private final double width;
    private Object shown = "";

    /** A command, or where a viewer is who asked. */
    private record Chip(String name, String words) {}

    Band(TileMap map, BufferedImage image) {
        this.commands = HowToPlay.of(map).commands();
        this.grid = LetterGrid.of(map);
        this.image = image;
        this.width = image.getWidth() * (double) HEIGHT / image.getHeight();
    }

    /** Paints only what has changed. */
    void paint(Programme show) {
        Optional<Banner> news = Banner.of(show);
        List<Chip> chips = chips(show.hunt());
        Object wanted = news.isPresent() ? news.get() : chips;
        if (wanted.equals(shown)) {
            return;
        }
        shown = wanted;
        Graphics2D g = TextStyle.smooth(image);
        g.setColor(news.isPresent() ? RED : BoardColors.NIGHT);
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        g.scale(image.getHeight() / (double) HEIGHT, image.getHeight() / (double) HEIGHT);
        news.ifPresentOrElse(banner -> paintNews(g, banner), () -> paintChips(g, chips));
        g.dispose();
    }

    /** The first commands stay, and the last place goes to the others in turn. */
    private List<Chip> chips(HuntView hunt) {
        int fixed = Math.min(ALWAYS_SHOWN, commands.size() - 1);
        int turn = (int) (hunt.clock() / LiveHunt.TICKS_PER_SECOND / SECONDS_A_TURN % (commands.size() - fixed));
        List<Chip> chips = new ArrayList<>();
        commands.subList(0, fixed).forEach(command -> chips.add(new Chip("", command)));
        chips.add(hunt.villagers().stream()
                .filter(villager -> hunt.glow(villager) > 0 && villager.beckoned())
                .max(Comparator.comparingDouble(hunt::glow))
                .map(this::whereIs)
                .orElseGet(() -> new Chip("", commands.get(fixed + turn))));
        return chips;
    }

    private Chip whereIs(Villager villager) {
        return new Chip(villager.viewer().name(), " is in " + grid.nameAt(villager.tile()));
    }

    private void paintNews(Graphics2D g, Banner banner) {
        TextStyle gold = TextStyle.bold(TYPE + 3, BoardColors.GOLD);
        TextStyle white = TextStyle.bold(TYPE + 3, Color.WHITE);
        TextStyle small = TextStyle.plain(TYPE - 3, BoardColors.PARCHMENT);
        double room = width - HEIGHT - 2 * GAP;
        String name = gold.cut(banner.name(), room - white.width(banner.headline()));
        double headline = gold.width(name) + white.width(banner.headline());
        String detail = headline + 2 * GAP + small.width(banner.detail()) < room ? banner.detail() : "";
        double x = (width - HEIGHT - headline - (detail.isEmpty() ? 0 : 2 * GAP + small.width(detail))) / 2;
        banner.sprite().paint(g, x, 4, HEIGHT - 8);
        gold.left(g, name, x + HEIGHT, 38);
        white.left(g, banner.headline(), x + HEIGHT + gold.width(name), 38);
        small.left(g, detail, x + HEIGHT + headline + 2 * GAP, 38);
    }

    /** A long prefix shrinks the type, so that no command loses its end. */
    private void paintChips(Graphics2D g, List<Chip> chips) {
        TextStyle usual = TextStyle.bold(TYPE, BoardColors.GOLD);
        String lead = "Type";
        List<Chip> cut = chips.stream()
                .map(chip -> new Chip(usual.cut(chip.name, width / 4), chip.words))
                .toList();
        StringBuilder all = new StringBuilder(lead);
        cut.forEach(chip -> all.append(chip.name).append(chip.words));
        TextStyle type = usual.fitting(all.toString(), width - GAP * (3 * cut.size() + 3), 1);
        TextStyle dark = new TextStyle(type.font(), BoardColors.INK);
        double baseline = HEIGHT / 2.0 + type.font().getSize2D() * 0.35;
        new TextStyle(type.font(), BoardColors.PARCHMENT).left(g, lead, 1.5 * GAP, baseline);
        double x = 2.5 * GAP + type.width(lead);
        for (Chip chip : cut) {
            double across = type.width(chip.name) + type.width(chip.words) + 2 * GAP;
            g.setColor(chip.name.isEmpty() ? CHIP : BoardColors.GOLD);
            g.fill(new RoundRectangle2D.Double(x, 7, across, HEIGHT - 14, 14, 14));
            dark.left(g, chip.name, x + GAP, baseline);
            (chip.name.isEmpty() ? type : dark).left(g, chip.words, x + GAP + type.width(chip.name), baseline);
            x += across + GAP;
        }
    }
}
