package koban.format.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.format.text.Lines;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.map.Limits;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.SequenceStartEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Parses a map file into {@link Node}s, within limits that keep time and memory small whatever the file holds. */
public final class YamlTree {
    public static final String TOO_MANY_FEATURES = "there are more features than the limit of 100,000; remove some";

    private static final int DEEPEST = 20;
    private static final int MOST_ALIASED = 1_000_000;
    /** Of values and of lines: more than the largest map needs in any style. */
    private static final int MOST_TYPED = 3_000_000;

    private record Anchored(Node node, long values, int levels) {}

    private final Lines lines;
    private final Skeleton skeleton;
    private final Parser parser;
    private final SyntaxErrors errors;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long typed;
    private long aliased;
    private int deepestSeen;
    private int lastStart;

    private YamlTree(Lines lines, Skeleton skeleton) {
        this.lines = lines;
        this.skeleton = skeleton;
        this.errors = new SyntaxErrors(lines, skeleton);
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        // Events leave every scalar as text: what it means depends on its key, not on its looks.
        this.parser = new ParserImpl(new StreamReader(skeleton.text()), options);
    }

    /** The lines of a text, as {@link #parse} needs them. */
    public static Lines linesOf(String text) {
        return new Lines(text, MOST_TYPED + 1);
    }

    /** The one document of a text. */
    public static Node parse(Lines lines) throws YamlException {
        if (lines.count() > MOST_TYPED) {
            throw tooMany(lines.start(MOST_TYPED), "lines");
        }
        Skeleton skeleton = new Skeleton(lines, true);
        Node root = new YamlTree(lines, skeleton).document();
        return skeleton.hasUnclaimed() ? new YamlTree(lines, new Skeleton(lines, false)).document() : root;
    }

    /** Empty documents, such as a closing {@code ---} leaves, do not count. */
    private Node document() throws YamlException {
        Node root = null;
        for (Event event = next(); !event.is(Event.ID.StreamEnd); event = next()) {
            if (!(event instanceof NodeEvent)
                    || (event instanceof ScalarEvent scalar && scalar.getValue().isEmpty())) {
                continue;
            }
            if (root != null) {
                throw new YamlException(
                        start(event),
                        "a second document starts here, but a file holds one map; remove the --- above it, or move"
                                + " this part to a file of its own");
            }
            root = node(event, 0, false);
        }
        if (root == null) {
            throw new YamlException(0, "the file is empty; a map needs at least a grid or costs");
        }
        return root;
    }

    private Node node(Event event, int depth, boolean holdsFeatures) throws YamlException {
        if (event instanceof AliasEvent alias) {
            return alias(alias, depth);
        }
        long valuesBefore = typed + aliased;
        int deepestBefore = deepestSeen;
        deepestSeen = depth;
        if (++typed > MOST_TYPED) {
            throw tooMany(start(event), "values");
        }
        Node node;
        if (event instanceof ScalarEvent scalar) {
            node = scalar(scalar);
        } else {
            reach(depth + 1, event);
            node = event instanceof SequenceStartEvent opening
                    ? sequence(opening, depth + 1, holdsFeatures)
                    : mapping((CollectionStartEvent) event, depth + 1);
        }
        String anchor = ((NodeEvent) event).getAnchor();
        if (anchor != null) {
            anchors.put(anchor, new Anchored(node, typed + aliased - valuesBefore, deepestSeen - depth));
        }
        deepestSeen = Math.max(deepestSeen, deepestBefore);
        return node;
    }

    private Node alias(AliasEvent event, int depth) throws YamlException {
        Anchored anchored = anchors.get(event.getAnchor());
        if (anchored == null) {
            String name = Words.shortened(event.getAnchor());
            throw new YamlException(
                    start(event),
                    "*" + name + " repeats a value marked &" + name
                            + ", but none is complete before it; if the * is part of a text, put the text in quotes");
        }
        aliased += anchored.values();
        if (aliased > MOST_ALIASED) {
            throw new YamlException(
                    start(event), "aliases bring in more than the limit of 1,000,000 values; use fewer of them");
        }
        reach(depth + anchored.levels(), event);
        return new Node.Alias(start(event), end(event), anchored.node());
    }

    private Node.Scalar scalar(ScalarEvent event) {
        int start = start(event);
        int end = end(event);
        Node.Style style = styleOf(event);
        if (event.isLiteral() || event.isFolded()) {
            end = skeleton.claimRows(start, end);
            while (end > start && Character.isWhitespace(lines.text().charAt(end - 1))) {
                end--;
            }
        }
        return new Node.Scalar(start, end, event.getValue().intern(), style);
    }

    private static Node.Style styleOf(ScalarEvent event) {
        String tag = event.getTag();
        boolean bare = event.isPlain() && event.getValue().isEmpty();
        if ((tag != null && !tag.startsWith("tag:yaml.org")) || (bare && (tag != null || event.getAnchor() != null))) {
            return Node.Style.SWALLOWED;
        }
        if (event.isLiteral() || event.isFolded()) {
            return event.isLiteral() ? Node.Style.LITERAL : Node.Style.FOLDED;
        }
        return event.isPlain() ? Node.Style.PLAIN : Node.Style.QUOTED;
    }

    private Node sequence(SequenceStartEvent opening, int depth, boolean holdsFeatures) throws YamlException {
        int start = start(opening);
        List<Node> items = new ArrayList<>();
        Event event = next();
        for (; !(event instanceof CollectionEndEvent); event = next()) {
            if (holdsFeatures && items.size() == Limits.FEATURES.max()) {
                throw new YamlException(start(event), TOO_MANY_FEATURES);
            }
            items.add(node(event, depth, false));
        }
        int end = opening.isFlow() ? end(event) : items.get(items.size() - 1).end();
        return new Node.Sequence(start, end, List.copyOf(items), opening.isFlow());
    }

    private Node mapping(CollectionStartEvent opening, int depth) throws YamlException {
        int start = start(opening);
        List<Node.Entry> entries = new ArrayList<>();
        Event event = next();
        for (; !(event instanceof CollectionEndEvent); event = next()) {
            if (!(event instanceof ScalarEvent)) {
                throw errors.badKey(start(event));
            }
            Node.Scalar key = (Node.Scalar) node(event, depth, false);
            boolean holdsFeatures = depth == 1 && key.text().equalsIgnoreCase("features");
            entries.add(new Node.Entry(key, node(next(), depth, holdsFeatures)));
        }
        int end = opening.isFlow()
                ? end(event)
                : entries.get(entries.size() - 1).value().end();
        return new Node.Mapping(start, end, List.copyOf(entries), opening.isFlow());
    }

    private Event next() throws YamlException {
        try {
            Event event = parser.getEvent();
            lastStart = start(event);
            return event;
        } catch (YAMLException | IllegalArgumentException e) {
            throw errors.explain(e, lastStart);
        }
    }

    private void reach(int depth, Event event) throws YamlException {
        if (depth > DEEPEST) {
            throw new YamlException(start(event), "this is nested deeper than the limit of 20 levels; flatten it");
        }
        deepestSeen = Math.max(deepestSeen, depth);
    }

    private int start(Event event) {
        return skeleton.offsetOf(event.getStartMark().getIndex());
    }

    private int end(Event event) {
        return skeleton.offsetOf(event.getEndMark().getIndex());
    }

    private static YamlException tooMany(int offset, String what) {
        return new YamlException(
                offset, "the file has more than the limit of " + Numbers.grouped(MOST_TYPED) + " " + what);
    }
}
