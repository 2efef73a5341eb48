package koban.editor.campaign;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import koban.analysis.bots.SimulationReport;
import koban.analysis.findings.Severity;
import koban.board.pictures.OwnPicture;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.editor.balance.Headline;
import koban.player.library.ProgressWords;
import koban.player.parts.ScenePen;
import koban.rules.gear.Loadout;

/** Draws a map of the campaign: its picture, its name, its verdict, its problems and the loot that it is met with. */
final class StopCard extends JPanel implements ListCellRenderer<Stop> {
    /** Below the picture, before scaling. */
    static final int WORDS_HEIGHT = 176;

    private static final int MARGIN = 3;
    private static final int PADDING = 5;

    private final Forecasts forecasts;
    private int index;
    private String name = "";
    private String fileName = "";
    private boolean chosen;
    private boolean focused;

    StopCard(Forecasts forecasts) {
        this.forecasts = forecasts;
        setOpaque(false);
    }

    @Override
    public Component getListCellRendererComponent(
            JList<? extends Stop> list, Stop stop, int place, boolean isSelected, boolean hasFocus) {
        index = place;
        name = stop.name();
        fileName = stop.fileName();
        chosen = isSelected;
        focused = hasFocus;
        SimulationReport tries = forecasts.firstTries(place);
        String rate = tries == null ? "" : " Bots win " + Headline.percent(tries.winRate()) + ".";
        String problems = problems().isEmpty() ? "" : " It has " + Severity.tally(problems()) + ".";
        String all = "%d. %s (%s). %s.%s%s %s"
                .formatted(place + 1, name, fileName, verdict().text(), problems, rate, loot());
        setToolTipText(all);
        getAccessibleContext().setAccessibleName(all);
        return this;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        double scale = Theme.scale(100) / 100.0;
        ScenePen pen = ScenePen.over(graphics, getFont()).scaled(scale, scale);
        double width = getWidth() / scale;
        double height = getHeight() / scale;
        Shape card = ScenePen.box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN, 12);
        pen.fill(card, Ink.CARD.color());
        pen.line(card, (chosen ? Ink.ACCENT : Ink.LINE).color(), focused ? 3 : chosen ? 2 : 1);

        double inset = MARGIN + PADDING;
        double room = width - 2 * inset;
        double y = height - WORDS_HEIGHT;
        paintPicture(pen.at(inset, inset), room, y - inset);
        pen.fill(ScenePen.disc(inset + 8, inset + 8, 11), Ink.CARD.color());
        pen.bold(12).centred(String.valueOf(index + 1), inset + 8, inset + 8, Ink.TEXT.color());
        if (!problems().isEmpty()) {
            paintProblems(pen.bold(11.5).at(width / 2, y - 14), room - 20);
        }
        pen.bold(12.5).wrapped(name, width / 2, y + 16, room, 2, Ink.TEXT.color());
        ScenePen small = pen.plain(11.5);
        small.centred(small.cutTo(fileName, room), width / 2, y + 50, Ink.MUTED.color());
        Icon sign = verdict().icon(16);
        sign.paintIcon(this, graphics, (getWidth() - sign.getIconWidth()) / 2, (int) ((y + 63) * scale));
        pen.plain(12)
                .wrapped(
                        verdict().text(),
                        width / 2,
                        y + 90,
                        room,
                        3,
                        verdict().ink().color());
        small.wrapped(loot(), width / 2, y + 141, room, 2, Ink.MUTED.color());
    }

    private void paintPicture(ScenePen pen, double width, double height) {
        Shape frame = ScenePen.box(0, 0, width, height, 8);
        pen.fill(frame, Ink.DESK.color());
        BufferedImage picture = forecasts.thumbnail(index);
        if (picture != null) {
            // Drawn at less than half its size in one go, it would glitter.
            while (picture.getWidth() > 2 * width * pen.g().getTransform().getScaleX()) {
                picture = OwnPicture.halved(picture);
            }
            double fit = Math.min(width / picture.getWidth(), height / picture.getHeight());
            ScenePen placed = pen.within(frame)
                    .at((width - fit * picture.getWidth()) / 2, (height - fit * picture.getHeight()) / 2)
                    .scaled(fit, fit);
            placed.g().setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            placed.g().drawImage(picture, 0, 0, null);
        }
    }

    private void paintProblems(ScenePen pen, double room) {
        String words = pen.cutTo(Severity.tally(problems()), room);
        Ink ink = problems().contains(Severity.ERROR) ? Ink.BAD : Ink.WARNING;
        double width = pen.width(words) + 16;
        Shape pill = ScenePen.box(-width / 2, -10, width, 20, 10);
        pen.fill(pill, Ink.CARD.color());
        pen.line(pill, ink.color(), 1);
        pen.centred(words, 0, 0, ink.color());
    }

    private Headline verdict() {
        return forecasts.lastWord(index).verdict();
    }

    private List<Severity> problems() {
        return forecasts.lastWord(index).problems();
    }

    private String loot() {
        Loadout loot = forecasts.loot(index);
        if (loot == null) {
            return "";
        }
        return loot.items().isEmpty() && loot.ryo() == 0 ? "No loot yet" : "Loot: " + ProgressWords.of(loot);
    }
}
