import './guide.css';
import type { ReactNode } from 'react';
import { ROLES } from '../../../shared/rules/pieces';
import { SIDES } from '../../../shared/rules/sides';
import { Disc } from '../../board/Disc';
import { PieceSetChoice } from '../../parts/PieceSetChoice';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { Diagram } from './Diagram';

export function GuideScreen(): ReactNode {
  const { guide } = useStrings();
  return (
    <Page title={guide.title}>
      <p>{guide.aim}</p>
      <PieceSetChoice />
      {ROLES.map((role) => (
        <section key={role} className="card lesson">
          <Diagram role={role} />
          <div className="lesson-text">
            <h2>
              {SIDES.map((side) => (
                <Disc key={side} side={side} role={role} />
              ))}
              {guide.names[role]}
            </h2>
            <p>{guide.moves[role]}</p>
          </div>
        </section>
      ))}
    </Page>
  );
}
