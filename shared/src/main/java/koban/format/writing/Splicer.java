package koban.format.writing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import koban.fields.Written;
import koban.fields.Written.Entry;
import koban.fields.Written.Group;
import koban.format.text.Lines;
import koban.format.text.Words;
import koban.format.writing.Layout.Addition;
import koban.format.writing.Layout.Part;
import koban.format.yaml.Node;
import koban.format.yaml.Rows;
import koban.format.yaml.YamlException;
import koban.format.yaml.YamlTree;
import koban.geometry.Pos;
import koban.map.Placed;
import koban.map.TileMap;

/**
 * Turns a typed map's text into that of an edited map by changing only what differs. It walks the outlines of the two
 * maps beside the typed tree. YAML has more spellings than it knows, so its result must be read back.
 */
public final class Splicer {
    private final Lines lines;
    private final List<Placed> typedFeatures = new ArrayList<>();
    private final Edits edits;
    private final Aliases aliases = new Aliases();
    private final Layout layout;

    private Splicer(Lines lines) {
        this.lines = lines;
        this.edits = new Edits(lines);

        this.layout = new Layout(lines, edits, aliases);
    }

    /**
     * Empty where the changes cannot be made in place.
     *
     * @param featureOrder the tiles of the typed map's features, in the order of the text
     * @param impliedName what the edited map would be called without a {@code name}
     */
    public static Optional<String> splice(
            String text, TileMap typed, Collection<Pos> featureOrder, TileMap edited, String impliedName) {
        // Edits of whole lines are simpler when the last line ends like the others.
        boolean finished = "\r\n".indexOf(text.charAt(text.length() - 1)) >= 0;
        String added = finished ? "" : new Lines(text, 2).lineBreak();
        Splicer splicer = new Splicer(YamlTree.linesOf(finished ? text : text + added));
        featureOrder.forEach(at -> splicer.typedFeatures.add(Objects.requireNonNull(typed.placed(at))));
        try {
            Node root = YamlTree.parse(splicer.lines);
            splicer.changeWithin(
                    root, Canonical.outline(typed, typed.settings().name()), Canonical.outline(edited, impliedName));
            splicer.aliases.spellOut(root, splicer.edits);
        } catch (YamlException e) {
            return Optional.empty();
        }
        return splicer.edits.result().map(result -> result.substring(0, result.length() - added.length()));
    }

    /** False where the node must be replaced whole. */
    private boolean changeWithin(Node node, Written before, Written after) {
        aliases.changed(node);
        if (node instanceof Node.Mapping mapping && before instanceof Group old && after instanceof Group group) {
            changeMapping(mapping, old, group);
            return true;
        }
        if (node instanceof Node.Scalar scalar
                && scalar.style() == Node.Style.LITERAL
                && before instanceof TileRows old
                && after instanceof TileRows tiles) {
            RowEdits.change(Rows.of(scalar, lines), old, tiles, edits);
            return true;
        }
        if (!(node instanceof Node.Sequence list) || list.items().isEmpty()) {
            return false;
        }
        if (after instanceof Canonical.Features features && !features.placed().isEmpty()) {
            changeFeatures(list, features.placed());
            return true;
        }
        if (before instanceof Written.Items old
                && after instanceof Written.Items items
                && !items.items().isEmpty()) {
            changeItems(list, old.items(), items.items());
            return true;
        }
        return false;
    }

    private void changeMapping(Node.Mapping mapping, Group before, Group after) {
        Map<String, Entry> old = new LinkedHashMap<>();
        before.entries().forEach(member -> old.put(member.key(), member));
        Map<String, Integer> typedAt = typedKeys(mapping, old.keySet());
        boolean merges = mapping.entries().stream().anyMatch(Node.Entry::isMerge);
        boolean[] removed = new boolean[mapping.entries().size()];
        List<Addition> additions = new ArrayList<>();
        int previous = -1;
        for (Entry member : after.entries()) {
            Entry was = Objects.requireNonNullElse(old.remove(member.key()), new Entry(member.key(), null, true));
            boolean differs = !Objects.equals(was.value(), member.value());
            Integer index = typedAt.get(member.key());
            if (index != null) {
                previous = index;
                removed[index] = differs && !changeEntry(mapping, index, was, member);
            } else if (member.isStated() ? differs || !was.isStated() : differs && merges && member.value() != null) {
                additions.add(new Addition(previous, printed(member, mapping)));
            }
        }
        old.keySet().stream().map(typedAt::get).filter(Objects::nonNull).forEach(index -> removed[index] = true);
        List<Part> parts = mapping.entries().stream()
                .map(entry -> new Part(entry.key(), entry.value()))
                .toList();
        layout.change(mapping, parts, removed, additions);
    }

    private static Map<String, Integer> typedKeys(Node.Mapping mapping, Collection<String> known) {
        Map<String, Integer> indexes = new HashMap<>();
        for (int i = 0; i < mapping.entries().size(); i++) {
            Node.Entry entry = mapping.entries().get(i);
            String name = entry.isMerge() ? null : Words.match(entry.key().text(), known);
            if (name != null) {
                indexes.put(name, i);
            }
        }
        return indexes;
    }

    private String printed(Entry member, Node.Mapping within) {
        if (within.flow()) {
            return Printer.flow(member);
        }
        String indent = layout.indentOf(within.entries().get(0).key());
        return Printer.entry(new StringBuilder(), member, indent).toString();
    }

    /** False where the entry should go. A value that is back at its default stays, since someone typed its key. */
    private boolean changeEntry(Node.Mapping mapping, int index, Entry was, Entry member) {
        Written value = member.value();
        if (value == null || (member.implied() && value instanceof TileRows tiles && tiles.costs())) {
            return false;
        }
        Node.Entry entry = mapping.entries().get(index);
        if (was.value() != null && changeWithin(entry.value(), was.value(), value)) {
            return true;
        }
        if (mapping.flow()) {
            layout.replaceInline(entry.value(), Printer.flow(value));
        } else {
            layout.replaceValue(entry, value);
        }
        return true;
    }

    private void changeItems(Node.Sequence list, List<Written> before, List<Written> after) {
        boolean[] removed = new boolean[before.size()];
        List<Addition> additions = new ArrayList<>();
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            if (i >= after.size()) {
                removed[i] = true;
            } else if (i >= before.size()) {
                additions.add(new Addition(before.size() - 1, Printer.flow(after.get(i))));
            } else if (!before.get(i).equals(after.get(i))) {
                changeItem(list.items().get(i), before.get(i), after.get(i));
            }
        }
        layout.change(list, partsOf(list), removed, additions);
    }

    /** New features go to their place in a list that is in reading order, and to the end of any other. */
    private void changeFeatures(Node.Sequence list, List<Placed> wanted) {
        FeatureMatch match = new FeatureMatch(typedFeatures, wanted);
        boolean[] removed = new boolean[typedFeatures.size()];
        boolean inOrder = true;
        for (int i = 0; i < removed.length; i++) {
            Placed typed = typedFeatures.get(i);
            Placed now = match.became(i);
            removed[i] = now == null;
            inOrder &= i == 0 || typedFeatures.get(i - 1).at().compareTo(typed.at()) < 0;
            if (now != null && !now.equals(typed)) {
                changeItem(list.items().get(i), Canonical.outline(typed), Canonical.outline(now));
            }
        }
        List<Addition> additions = new ArrayList<>();
        int next = inOrder ? 0 : removed.length;
        for (Placed added : match.added()) {
            while (next < removed.length && typedFeatures.get(next).at().compareTo(added.at()) <= 0) {
                next++;
            }
            additions.add(new Addition(next - 1, Printer.flow(Canonical.outline(added))));
        }
        layout.change(list, partsOf(list), removed, additions);
    }

    private void changeItem(Node item, Written before, Written after) {
        if (!changeWithin(item, before, after)) {
            layout.replaceInline(item, Printer.flow(after));
        }
    }

    private static List<Part> partsOf(Node.Sequence list) {
        return list.items().stream().map(item -> new Part(item, item)).toList();
    }
}
