package koban.editor.sharing;

import java.awt.Window;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JList;
import javax.swing.JScrollPane;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.editor.controls.Form;
import koban.editor.controls.FormDialog;
import koban.fields.Range;
import koban.format.text.Words;

/** Shows what will go into the pack, and asks where it begins if there is a choice. */
final class ShareDialog {
    private static final int MOST_ROWS = 12;

    private final List<Itinerary> choices;
    private int chosen;

    private ShareDialog(List<Itinerary> choices) {
        this.choices = choices;
    }

    static Optional<Itinerary> ask(Window owner, List<Itinerary> choices, Set<Path> unsaved) {
        ShareDialog dialog = new ShareDialog(choices);
        List<Itinerary> answer = new ArrayList<>();
        FormDialog.show(owner, "Share as a pack", dialog.form(unsaved), "Share…", () -> {
            String broken = dialog.itinerary().broken();
            if (broken != null) {
                throw new IllegalArgumentException("the campaign leads to " + broken
                        + ", which is missing or cannot be read. Mend it, or change Next map of the last map here");
            }
            answer.add(dialog.itinerary());
        });
        return answer.stream().findFirst();
    }

    private Itinerary itinerary() {
        return choices.get(chosen);
    }

    private Form form(Set<Path> unsaved) {
        Form form = Form.forDialog();
        form.note(() -> "One file with these maps and their pictures. A friend drops it on the player.");
        if (choices.size() > 1) {
            List<String> firsts =
                    choices.stream().map(choice -> words(choice.first())).toList();
            form.choice("Begins with", firsts, () -> chosen, index -> chosen = index);
        }
        JList<String> maps = new JList<>();
        maps.setVisibleRowCount(
                new Range(3, MOST_ROWS).clamp(itinerary().stops().size()));
        form.row("Maps", new JScrollPane(Widgets.named(maps, "Maps in the pack")));
        form.watch(() -> {
            List<Itinerary.Stop> stops = itinerary().stops();
            maps.setListData(IntStream.range(0, stops.size())
                    .mapToObj(index -> (index + 1) + ". " + words(stops.get(index)))
                    .toArray(String[]::new));
        });
        form.note(() ->
                "Their library calls it " + Words.shortened(itinerary().first().name()) + ", after its first map.");
        form.note(
                () -> {
                    String names = unsaved.stream()
                            .filter(itinerary()::visits)
                            .map(file -> String.valueOf(file.getFileName()))
                            .sorted()
                            .collect(Collectors.joining(", "));
                    return names.isEmpty() ? "" : "Your changes to " + names + " are saved first.";
                },
                Ink.TEXT);
        return form;
    }

    private static String words(Itinerary.Stop stop) {
        return Words.shortened(stop.name()) + "  (" + stop.file().getFileName() + ")";
    }
}
