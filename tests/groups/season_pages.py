"""All that the statistics pages say of the season in `season.py`, worked out by hand.

By path, under `/g/KEY/statistics/`. A name in braces stands for that person's id.
"""

PAGES = {}

# Plays 2 to 7 were timed, which is half. Their 395 minutes are 6.6 hours. Cy's 3 of 8 are 37.5%.
PAGES[""] = """
All years 2027 2026 2025
12 plays | 6 games | 9 days | 7 hours in 6 plays
Wins
Ana won 6 of 9 · 67% 10 plays in all
Cy won 3 of 8 · 38%
Ben won 3 of 9 · 33% 10 plays in all
All on one side won 1 of 2 · 50%
2027 in review
Most played
Skull 4 plays Most wins: Ana, with 2
Ghostland 2 plays Most wins: Ana, Ben and Cy, with 1
Ghosts 2 plays Most wins: Ana, with 2
golf 2 plays Most wins: Ana and Cy, with 1
Ghost & Catsle 1 play Most wins: Ben and Cy, with 1
Gray City 1 play
Plays by year
2025 2 | 2026 9 | 2027 1
Head to head
Ana 3 – 2 Ben
Ana 4 – 1 Cy
Ben 2 – 2 Cy
Longest streaks
Ana 3 wins in a row On 2 in a row now
Cy 3 wins in a row
Ben 2 wins in a row
Guests, who are not ranked
Gus
How it is counted
"""

MONTHS_OF_2026 = """Plays in 2026
Jan 3 | Feb 0 | Mar 3 | Apr 0 | May 0 | Jun 2 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 0 | Dec 1"""
GAMES_OF_2026 = """Most played
Ghostland 2 plays Most wins: Ana, Ben and Cy, with 1
golf 2 plays Most wins: Ana and Cy, with 1
Skull 2 plays Most wins: Ana and Ben, with 1
Ghost & Catsle 1 play Most wins: Ben and Cy, with 1
Ghosts 1 play Most wins: Ana, with 1
Gray City 1 play"""

# Plays 3 to 7 were timed. Their 350 minutes are 5.8 hours.
PAGES["?year=2026"] = f"""
All years 2027 2026 2025
9 plays | 6 games | 6 days | 6 hours in 5 plays
Wins
Ana won 4 of 7 · 57% 8 plays in all
Cy won 3 of 6 · 50%
Ben won 3 of 8 · 38% 9 plays in all
All on one side won 1 of 2 · 50%
2026 in review
{GAMES_OF_2026}
{MONTHS_OF_2026}
Head to head
Ana 2 – 2 Ben
Ana 2 – 1 Cy
Cy 2 – 1 Ben
Longest streaks
Cy 3 wins in a row
Ana 2 wins in a row
Ben 2 wins in a row
Guests, who are not ranked
Gus
How it is counted
"""

PAGES["?year=2027"] = """
All years 2027 2026 2025
1 play | 1 game | 1 day
Wins
Ana won 1 of 1 · 100%
Cy won 0 of 1 · 0%
2027 in review
Most played
Ghosts 1 play Most wins: Ana, with 1
Plays in 2027
Jan 1 | Feb 0 | Mar 0 | Apr 0 | May 0 | Jun 0 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 0 | Dec 0
Head to head
Ana 1 – 0 Cy
How it is counted
"""

# Nine scores add up to 77. Ana has 10, 12 and 3; Ben 7, 12 and 9; Cy 4 and 5.
PAGES["game/?title=Skull"] = """
Skull
Plays
All years 2026 2025
4 plays | 15 best score | 8.6 average score | 43 minutes a play
Wins
Ana won 2 of 3 · 67%
Ben won 1 of 3 · 33%
Cy won 0 of 2 · 0%
Scores
Ben average 9.3 · best 12
Ana average 8.3 · best 12
Cy average 4.5 · best 5
The record: 15, by Gus
By mode
Expert 1 play
Ana won 0 of 1 · 0%
Ben won 0 of 1 · 0%
Head to head
Ana 1 – 1 Ben
Ana 2 – 0 Cy
Ben 2 – 0 Cy
Longest streaks
Ana 2 wins in a row
Plays by year
2025 2 | 2026 2
"""

PAGES["game/?title=Skull&year=2025"] = """
Skull
Plays
All years 2026 2025
2 plays | 10 best score | 7 average score | 45 minutes a play
Wins
Ana won 1 of 1 · 100%
Ben won 0 of 1 · 0%
Cy won 0 of 1 · 0%
Scores
Ana average 10 · best 10
Ben average 7 · best 7
Cy average 4 · best 4
The record: 10, by Ana
Head to head
Ana 1 – 0 Ben
Ana 1 – 0 Cy
Ben 1 – 0 Cy
Plays in 2025
Jan 0 | Feb 0 | Mar 0 | Apr 0 | May 0 | Jun 0 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 1 | Dec 1
"""

# Five scores add up to 167.5. Cy has 35.5 and 28; Ben 41 and 33.
PAGES["game/?title=GOLF"] = """
golf
Plays
2 plays | 28 best score | 33.5 average score | 20 minutes a play
Wins
Ana won 1 of 1 · 100%
Cy won 1 of 2 · 50%
Ben won 0 of 2 · 0%
Scores
Cy average 31.8 · best 28
Ana average 30 · best 30
Ben average 37 · best 33
The record: 28, by Cy
Head to head
Cy 2 – 0 Ben
Ana 1 – 0 Ben
Ana 1 – 0 Cy
Plays in 2026
Jan 1 | Feb 0 | Mar 0 | Apr 0 | May 0 | Jun 1 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 0 | Dec 0
"""

PAGES["game/?title=Ghostland"] = """
Ghostland
Plays
2 plays | 55 minutes a play
Wins
Ana won 1 of 2 · 50%
Ben won 1 of 2 · 50%
Cy won 1 of 2 · 50%
All on one side won 1 of 2 · 50%
By mode
Hard won 0 of 1 · 0%
Normal won 1 of 1 · 100%
Plays in 2026
Jan 0 | Feb 0 | Mar 2 | Apr 0 | May 0 | Jun 0 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 0 | Dec 0
"""

PAGES["game/?title=Ghost+%26+Catsle"] = """
Ghost & Catsle
Plays
1 play
Wins
Ben won 1 of 1 · 100%
Cy won 1 of 1 · 100%
Ana won 0 of 1 · 0%
By role
Bard won 1 of 1 · 100%
Ghost won 0 of 1 · 0%
Knight won 1 of 1 · 100%
Head to head
Ben 1 – 0 Ana
Cy 1 – 0 Ana
Plays in 2026
Jan 0 | Feb 0 | Mar 1 | Apr 0 | May 0 | Jun 0 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 0 | Dec 0
"""

PAGES["game/?title=Ghosts"] = """
Ghosts
Plays
All years 2027 2026
2 plays | 2 best score | 1 average score
Wins
Ana won 2 of 2 · 100%
Ben won 0 of 1 · 0%
Cy won 0 of 1 · 0%
Scores
Ana average 2 · best 2
Ben average 0 · best 0
Cy average 0 · best 0
The record: 2, by Ana
By mode
Real board 2 plays
Ana won 2 of 2 · 100%
Ben won 0 of 1 · 0%
Cy won 0 of 1 · 0%
Head to head
Ana 1 – 0 Ben
Ana 1 – 0 Cy
Longest streaks
Ana 2 wins in a row On 2 in a row now
Plays by year
2026 1 | 2027 1
"""

PAGES["game/?title=Gray+City"] = """
Gray City
Plays
1 play | 180 minutes a play
Who played
Ana 1 play
Ben 1 play
By role
MC 1 play
Shadow 1 play
Plays in 2026
Jan 1 | Feb 0 | Mar 0 | Apr 0 | May 0 | Jun 0 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 0 | Dec 0
"""

PAGES["people/{Ana}/"] = """
Ana
Plays
All years 2027 2026 2025
10 plays | 6 wins | 67% win rate | 3 longest streak
Latest results
Won golf | Lost Ghostland | Won Ghostland | Lost Ghost & Catsle | Lost Skull | Won Ghosts | \
Won Ghosts
The newest is last. That is 2 wins in a row.
By game
Skull won 2 of 3 · 67% Best 12 · average 8.3
Ghostland won 1 of 2 · 50%
Ghosts won 2 of 2 · 100% Best 2 · average 2
Ghost & Catsle won 0 of 1 · 0%
golf won 1 of 1 · 100% Best 30 · average 30
Gray City 1 play
Head to head
Ana 3 – 2 Ben
Ana 4 – 1 Cy
By role
Ghost won 0 of 1 · 0% Ghost & Catsle
MC 1 play Gray City
By mode
Hard won 0 of 1 · 0% Ghostland
Normal won 1 of 1 · 100% Ghostland
Real board won 2 of 2 · 100% Ghosts
Expert won 0 of 1 · 0% Skull
By year
2027 won 1 of 1 · 100%
2026 won 4 of 7 · 57% 8 plays in all
2025 won 1 of 1 · 100%
"""

PAGES["people/{Cy}/?year=2026"] = """
Cy
Plays
All years 2027 2026 2025
6 plays | 3 wins | 50% win rate | 3 longest streak
Latest results
Lost Skull | Lost golf | Lost Ghostland | Won Ghostland | Won Ghost & Catsle | Won golf
By game
Ghostland won 1 of 2 · 50%
golf won 1 of 2 · 50% Best 28 · average 31.8
Ghost & Catsle won 1 of 1 · 100%
Skull won 0 of 1 · 0% Best 5 · average 5
Head to head
Cy 1 – 2 Ana
Cy 2 – 1 Ben
By role
Knight won 1 of 1 · 100% Ghost & Catsle
By mode
Hard won 0 of 1 · 0% Ghostland
Normal won 1 of 1 · 100% Ghostland
Plays in 2026
Jan 2 | Feb 0 | Mar 3 | Apr 0 | May 0 | Jun 1 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 0 | Dec 0
"""

PAGES["people/{Gus}/"] = """
Gus
Plays
1 play | 1 win | 100% win rate | 1 longest streak
Latest results
Won Skull
By game
Skull won 1 of 1 · 100% Best 15 · average 15
By mode
Expert won 1 of 1 · 100% Skull
Plays in 2026
Jan 0 | Feb 0 | Mar 0 | Apr 0 | May 0 | Jun 1 | Jul 0 | Aug 0 | Sep 0 | Oct 0 | Nov 0 | Dec 0
"""

# Ghostland is plays 6 and 7, golf 5 and 11, and Skull 3 and 9. Ana missed 11, and Cy missed 9.
PAGES["review/2026/"] = f"""
Thursdays
2026 in review
9 plays | 6 games | 6 days | 6 hours in 5 plays
Ana 4 wins | Cy 3 wins | Ben 3 wins
Games of the year
Ghostland, golf and Skull
2 plays each
Longest streak
3 wins in a row
Cy
Biggest rivalry
2 – 2
Ana against Ben
Busiest day
3 plays
8 January
Longest play
180 minutes
Gray City, 8 January
All on one side
Won 1 of 2
Tried for the first time
5 games
Gray City, golf, Ghostland, Ghost & Catsle…
{MONTHS_OF_2026}
{GAMES_OF_2026}
Everybody’s year
Ana won 4 of 7 · 57% Favourites: Ghostland and Skull, each with 2 of 8 plays
Cy won 3 of 6 · 50% Favourites: Ghostland and golf, each with 2 of 6 plays
Ben won 3 of 8 · 38% Favourites: Ghostland, golf and Skull, each with 2 of 9 plays
2027 2026 2025
"""
