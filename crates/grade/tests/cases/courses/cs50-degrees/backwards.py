"""From the target, through the tables themselves, with lists for pairs."""

names, people, movies = {}, {}, {}


def shortest_path(source, target):
    onward, layer = {target: []}, [target]
    for person in layer:
        for movie in people[person]["movies"]:
            for star in movies[movie]["stars"] - set(onward):
                onward[star] = [[movie, person], *onward[person]]
                layer.append(star)
    return onward.get(source)
