package koban.player.scenes;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import koban.board.art.Art;
import koban.content.Guardian;
import koban.content.Jutsu;
import koban.player.parts.Choice;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.chest.Hunt;
import koban.rules.chest.Offer;
import koban.rules.event.Event;

/** The scenes of a hunter chest: its offer, the roll of the die and the fight. */
record HuntScenes(SceneScript script) {
    Tableau hunter(Offer.Hunter chest) {
        Hunt hunt = hunt();
        String text = hunt.collected() == 0
                ? "Find " + hunt.required()
                        + " pieces of the treasure map. Guardians grow fiercer with each piece you hold."
                : "You have " + hunt.collected() + " of " + hunt.required()
                        + " pieces, and guardians grow fiercer with each.";
        return new Tableau(
                "A hunter chest",
                text,
                new Crossroads(chest, Art.guardian(script.map(), chest.guardian())),
                List.of(
                        script.choice(
                                KeyEvent.VK_F, "Fight", "Win a piece and the chest", Art.SWORD, new Action.Fight()),
                        script.choice(
                                KeyEvent.VK_R,
                                "Roll the dice",
                                chest.odds().piece() + "% for a piece alone",
                                Art.DIE,
                                new Action.RollDice()),
                        script.leave()));
    }

    Tableau roll(Event.Dice dice) {
        String outcome = switch (dice.outcome()) {
            case TRAP ->
                dice.damage() == 0 ? "A trap! It does you no harm." : "A trap! You lose " + dice.damage() + " HP.";
            case NOTHING -> "Nothing but dust.";
            case PIECE -> pieceWon();
        };
        DieRoll picture = new DieRoll(script.view().settings().odds(), dice, outcome, script.animator());
        return new Tableau(
                "The die is cast", "One roll from 1 to 100, and the chest is spent.", picture, script.onward());
    }

    Tableau fight(Offer.Fight fight, List<Event> events) {
        PlayerView view = script.view();
        String struck = "Deal " + fight.strikeDamage()
                + (fight.strikeDamage() + fight.venom() >= fight.hp() ? " and win" : ", take " + fight.damage());
        List<Choice> choices = new ArrayList<>();
        choices.add(script.choice(KeyEvent.VK_F, "Strike", struck, Art.SWORD, new Action.Strike()));
        choices.add(script.choice(
                KeyEvent.VK_G,
                "Guard",
                "Take " + fight.guardedDamage() + ", then counter",
                Art.SHIELD,
                new Action.Guard()));
        for (int i = 0; i < view.jutsu().size(); i++) {
            Jutsu jutsu = view.jutsu().get(i);
            String price = jutsu.chakra() + " chakra: " + GameWords.effect(jutsu);
            choices.add(script.choice(
                    KeyEvent.VK_1 + i,
                    GameWords.name(jutsu.kind()),
                    price,
                    Art.jutsu(jutsu.kind()),
                    new Action.Cast(i)));
        }
        choices.add(script.choice(
                KeyEvent.VK_X,
                "Flee",
                "Take " + fight.fleeDamage() + "; the guardian heals",
                Art.FLAG,
                new Action.Flee()));
        return new Tableau(
                GameWords.capital(GameWords.the(fight.guardian().name())) + " guards the chest",
                advice(fight),
                new Arena(script, fight, fight.hp(), events),
                choices);
    }

    Tableau beaten(Offer.Fight fight, List<Event> events) {
        return new Tableau(
                GameWords.capital(GameWords.the(fight.guardian().name())) + " is beaten!",
                pieceWon() + " The chest is yours to open, too.",
                new Arena(script, fight, 0, events),
                script.onward());
    }

    private String advice(Offer.Fight fight) {
        if (fight.damage() >= script.view().hp()) {
            return "Careful: its next blow would be the end of you.";
        }
        String counter = fight.countering() && fight.nextMove() != Guardian.Move.SMASH ? " Your counter is ready." : "";
        return switch (fight.nextMove()) {
                    case JAB -> "A light blow is coming.";
                    case SMASH -> "A heavy blow is coming. Guard, and your next strike counts double.";
                    case GATHER -> "It gathers its strength, and is wide open to a strike.";
                    case BRACE -> "It braces against a strike, but not against a jutsu.";
                }
                + counter;
    }

    private String pieceWon() {
        Hunt hunt = hunt();
        return hunt.isComplete()
                ? "The last piece of the map!"
                : "Piece " + hunt.collected() + " of " + hunt.required()
                        + (script.view().hasMounds()
                                ? "! The mounds that it rules out fade."
                                : "! The board marks where to look.");
    }

    private Hunt hunt() {
        return Objects.requireNonNull(script.view().hunt());
    }
}
