"""Computer players, odds and the coach. They are given views, never hidden cards or coming dice."""
