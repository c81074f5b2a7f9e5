package likeness.chart.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import likeness.chart.draw.Dash;
import likeness.chart.draw.Ink;
import likeness.chart.draw.Lettering;
import likeness.chart.draw.Numerals;
import likeness.chart.draw.Pen;
import likeness.chart.draw.Rect;
import likeness.chart.draw.Surface;
import likeness.store.Profile;

/** Draws tiles, leaving out whatever there is no room to read, and tells the probe where things are. */
record TilePainter(Surface surface, ClusterMap map, Selection selection, GraphProbe probe) {
    private static final Lettering NAME = new Lettering(Ink.TEXT, 11, false, 0);
    private static final Lettering DETAIL = new Lettering(Ink.MUTED, 10, false, 0);
    private static final Ink HALO = Ink.SKY.faded(0.4);
    private static final double LEAST_WORDY_HEIGHT = 84;
    private static final double[] PLACES_ON_LINK = {0.5, 0.3, 0.7};
    private static final int VALUES_IN_TIP = 10;
    private static final int SCORES_IN_A_CROWD = 4;

    /** The predicted cluster with its mistakes marked and, if the grid is doubled, the true links beside it. */
    void draw(Tile tile, Rect place) {
        Rect card = place.inset(3, 3, 3, 3);
        boolean isPicked =
                selection.profiles().stream().anyMatch(p -> map.clusters().of(p) == tile.cluster());
        surface.outline(card, 6, isPicked ? new Pen(Ink.BLUE, 1.4, Dash.SOLID) : Pen.thin(Ink.MUTED.faded(0.3)));
        boolean isWordy = card.height() >= LEAST_WORDY_HEIGHT;
        Rect body = card.inset(5, isWordy ? 20 : 4, 5, 4);
        if (probe.grid().doubled()) {
            surface.line(card.centreX(), card.top() + 6, card.centreX(), card.bottom() - 6, Pen.thin(Ink.GRID));
            drawGraph(tile.asTrue(map), body.inset(body.width() / 2 + 3, 0, 0, 0), isWordy);
            body = body.inset(0, 0, body.width() / 2 + 3, 0);
            if (isWordy) {
                surface.text("Truth", card.centreX() + 8, card.top() + 11, DETAIL);
            }
        }
        String hidden = tile.hiddenLinks() == 0 ? "" : Numerals.count(tile.hiddenLinks(), "link") + " not drawn";
        if (isWordy) {
            surface.text(surface.fit(title(tile), DETAIL, body.width()), card.left() + 8, card.top() + 11, DETAIL);
        }
        if (!hidden.isEmpty()) {
            Lettering warning = DETAIL.in(Ink.TEXT).rightAligned();
            surface.text(surface.fit(hidden, warning, body.width()), body.right() - 2, body.bottom() - 5, warning);
            body = body.inset(0, 0, 0, 11);
        }
        drawGraph(tile, body, isWordy);
    }

    private String title(Tile tile) {
        int size = map.clusters().members().size(tile.cluster());
        return "Cluster " + map.ids().of(tile.cluster()) + " · "
                + (size > Tile.MOST_MEMBERS ? "the " + Tile.MOST_MEMBERS + " least sure of " : "")
                + Numerals.count(size, "profile");
    }

    private void drawGraph(Tile tile, Rect room, boolean isWordy) {
        Ring ring = new Ring(room, tile.profiles().length);
        boolean isDense = tile.links().size() > 2 * ring.count();
        // Mistakes come last, so that no other line covers them.
        for (Link link : tile.links().stream()
                .sorted(Comparator.comparing(link -> link.kind().hasMark()))
                .toList()) {
            Route route = ring.route(link.from(), link.to());
            Selection ends = Selection.ofPair(tile.pairOf(link));
            if (ends.equals(selection)) {
                surface.path(route.xs(), route.ys(), new Pen(HALO, 10, Dash.SOLID));
            }
            link.kind().drawLine(surface, route, isDense);
            probe.add(route, ends, () -> describe(link));
        }
        List<Rect> taken = new ArrayList<>();
        if (ring.count() == Tile.FULLY_LINKED && tile.links().size() > ring.count()) {
            // A score where the two diagonals cross could be that of either.
            taken.add(Rect.around(room.centreX(), room.centreY(), 1, 1));
        }
        for (int place = 0; place < ring.count(); place++) {
            taken.add(Rect.around(ring.x(place), ring.y(place), 2 * ring.radius(), 2 * ring.radius()));
        }
        List<Link> weakestFirst = tile.links().stream()
                .filter(link -> link.kind() != LinkKind.TRUE)
                .sorted(Comparator.comparing((Link link) -> link.kind().urgency())
                        .thenComparingDouble(Link::score))
                .toList();
        for (int i = 0; i < weakestFirst.size(); i++) {
            Link link = weakestFirst.get(i);
            drawScore(
                    link,
                    ring.route(link.from(), link.to()),
                    taken,
                    isWordy && ((ring.hasNames() && !isDense) || i < SCORES_IN_A_CROWD));
        }
        for (int place = 0; place < ring.count(); place++) {
            drawProfile(tile, place, ring, isWordy);
        }
    }

    /** The score goes at the first free place on its link. A mistake keeps its mark even where there is none. */
    private void drawScore(Link link, Route route, List<Rect> taken, boolean isWordy) {
        String text = Double.isNaN(link.score()) ? "–" : Numerals.fixed(link.score(), map.threshold() < 0.2 ? 3 : 2);
        double markRoom = link.kind().hasMark() ? 14 : 0;
        double width = surface.width(text, DETAIL) + 4 + markRoom;
        for (double share : isWordy ? PLACES_ON_LINK : new double[0]) {
            Rect box = route.boxAt(share, width, 12);
            if (taken.stream().noneMatch(box::overlaps)) {
                taken.add(box);
                surface.fill(box, Ink.PAPER);
                link.kind().drawMark(surface, box.left() + 7, box.centreY());
                surface.text(text, box.left() + 2 + markRoom, box.centreY(), DETAIL.in(Ink.TEXT));
                return;
            }
        }
        Rect middle = route.boxAt(0.5, 0, 0);
        link.kind().drawMark(surface, middle.left(), middle.top());
    }

    private void drawProfile(Tile tile, int place, Ring ring, boolean isWordy) {
        int profile = tile.profiles()[place];
        double x = ring.x(place);
        double y = ring.y(place);
        if (!probe.grid().area().overlaps(Rect.around(x, y, 400, 80))) {
            return;
        }
        boolean isMember = map.clusters().of(profile) == tile.cluster();
        if (selection.profiles().contains(profile)) {
            surface.disc(x, y, ring.radius() + 4, HALO);
        }
        surface.disc(x, y, ring.radius(), isMember ? Ink.BLUE : Ink.MUTED);
        if (!isMember) {
            surface.disc(x, y, ring.radius() - 1.4, Ink.PAPER);
        }
        probe.add(Route.straight(x, y, x, y), Selection.ofProfile(profile), () -> describe(profile));
        Rect label = ring.label(place);
        if (isWordy && ring.hasNames()) {
            double anchor = ring.anchor(place);
            double at = label.left() + anchor * label.width();
            boolean hasId = label.height() >= 2 * Ring.LINE - 2;
            Lettering name = new Lettering(isMember ? Ink.TEXT : Ink.MUTED, NAME.size(), false, anchor);
            surface.text(
                    surface.fit(map.matched().dataset().profile(profile).name(), name, label.width()),
                    at,
                    label.centreY() - (hasId ? 6 : 0),
                    name);
            if (hasId) {
                Lettering id = new Lettering(Ink.MUTED, DETAIL.size(), false, anchor);
                surface.text(
                        surface.fit(map.matched().dataset().id(profile), id, label.width()),
                        at,
                        label.centreY() + 6,
                        id);
            }
        }
    }

    private String describe(int profile) {
        Profile shown = map.matched().dataset().profile(profile);
        return shown.fieldValues().stream()
                .limit(VALUES_IN_TIP)
                .map(value -> Numerals.shorten(value.field() + ": " + value.value(), 60))
                .collect(Collectors.joining(
                        "\n", Numerals.shorten(shown.id() + " in " + shown.source(), 60) + "\n", ""));
    }

    private static String describe(Link link) {
        return link.kind().title() + (Double.isNaN(link.score()) ? "" : ", score " + Numerals.fixed(link.score(), 3));
    }
}
