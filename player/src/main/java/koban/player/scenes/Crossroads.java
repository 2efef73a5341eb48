package koban.player.scenes;

import java.util.List;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.content.Guardian;
import koban.player.parts.ScaledDrawing;
import koban.player.parts.ScenePen;
import koban.prose.GameWords;
import koban.rules.chest.Offer;

/** The two ways into a hunter chest, side by side: its guardian, and the odds of the die. */
final class Crossroads extends ScaledDrawing {
    private final Offer.Hunter chest;
    private final Sprite portrait;

    Crossroads(Offer.Hunter chest, Sprite portrait) {
        super(590, 228);
        this.chest = chest;
        this.portrait = portrait;
        describe(chest.guardian().name() + hp() + ". " + blows() + ". " + trap());
    }

    @Override
    protected void draw(ScenePen pen) {
        pen.fill(ScenePen.disc(130, 96, 88), Ink.HP.withAlpha(0.14));
        pen.sprite(portrait, 130, 96, 170);
        ScenePen bold = pen.bold(14);
        bold.centred(bold.cutTo(chest.guardian().name(), 256 - bold.width(hp())) + hp(), 130, 198, Ink.TEXT.color());
        pen.plain(13).centred(blows(), 130, 217, Ink.TEXT.color());
        pen.bold(16).centred("or", 258, 100, Ink.MUTED.color());
        pen.at(432, 64).turned(-0.2).sprite(Art.DIE, 0, 0, 96);
        new OddsStrip(chest.odds(), 280).draw(pen.at(292, 134));
        pen.bold(14).centred(chest.odds().trap() + "% for a trap", 432, 198, Ink.TEXT.color());
        pen.plain(13).centred(trap(), 432, 217, Ink.TEXT.color());
    }

    private String hp() {
        return ", " + chest.guardianHp() + " HP";
    }

    private String blows() {
        List<Guardian.Move> round = chest.guardian().round();
        String smashes = "smashes for " + chest.smash();
        if (round.contains(Guardian.Move.JAB)) {
            return "Jabs for " + chest.jab() + (round.contains(Guardian.Move.SMASH) ? ", " + smashes : "");
        }
        return round.contains(Guardian.Move.SMASH) ? GameWords.capital(smashes) : "Neither jabs nor smashes";
    }

    private String trap() {
        return chest.trapDamage() == 0
                ? "A trap cannot hurt you now"
                : "A trap takes " + chest.trapDamage() + " HP, but never kills";
    }
}
